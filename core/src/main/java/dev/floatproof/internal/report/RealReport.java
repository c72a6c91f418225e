package dev.floatproof.internal.report;

import dev.floatproof.compare.Ulps;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import dev.floatproof.internal.mismatch.Mismatch;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The reports that set a number against a real number or against another order of evaluation. */
public final class RealReport {
    private RealReport() {}

    private static List<Fact> facts(FloatValue actual, BigDecimal exact) {
        return facts(actual, actual.format().round(exact), Values.real(exact));
    }

    /** Returns the facts of a number that stands for a real one: both, and the nearest value of the format. */
    public static List<Fact> facts(FloatValue actual, FloatValue nearest, String realValue) {
        List<Fact> facts = new ArrayList<>(List.of(
                Fact.of("real value", realValue), Values.fact("nearest", nearest), Values.fact("actual", actual)));
        if (actual.isFinite() && nearest.isFinite()) {
            facts.add(Fact.of("distance", Counts.of(Ulps.distance(actual, nearest), "ULP") + " from the nearest"));
        }
        return facts;
    }

    static Report of(Mismatch.Misrounded mismatch) {
        FloatValue actual = mismatch.actual();
        return new Report(
                "expected the correctly rounded " + actual.format().describe() + " "
                        + Values.text(actual.format().round(mismatch.exact())) + " but was " + Values.text(actual),
                facts(actual, mismatch.exact()));
    }

    static Report of(Mismatch.OutsideBound mismatch) {
        FloatValue actual = mismatch.actual();
        BigDecimal bound = mismatch.bound().round(new MathContext(Values.GAP_DIGITS, RoundingMode.DOWN));
        String off = actual.isFinite()
                ? " ("
                        + Values.gap(
                                actual.exactValue().subtract(mismatch.exact()).abs(), bound) + " off)"
                : "";
        String condition = mismatch.exact().signum() != 0
                ? Decimals.text(mismatch.magnitude().divide(mismatch.exact().abs(), new MathContext(Values.GAP_DIGITS)))
                        + " (the sum of magnitudes over the magnitude of the sum)"
                : mismatch.magnitude().signum() == 0
                        ? "none, since every term is zero"
                        : "infinite, since the terms cancel exactly";
        return new Report(
                        "expected the " + mismatch.reduction() + ", "
                                + Values.text(actual.format().round(mismatch.exact())) + ", within the rounding bound "
                                + Decimals.text(bound) + " but was " + Values.text(actual) + off,
                        facts(actual, mismatch.exact()))
                .plus(List.of(
                        Fact.of("condition", condition),
                        Fact.of(
                                "note",
                                "no order of evaluation in " + actual.format().describe()
                                        + ", with or without FMA, is this far off")));
    }

    static Report of(Mismatch.OrderDependence mismatch) {
        Mismatch.Ordering given = mismatch.given();
        Mismatch.Ordering other = mismatch.other();
        return new Report(
                "expected the same bits in any order but was " + Values.text(given.result()) + " " + given.name()
                        + " and " + Values.text(other.result()) + " in another order (" + other.name() + ")",
                List.of(
                        order(given),
                        Values.fact("result", given.result()),
                        order(other),
                        Values.fact("result", other.result())));
    }

    private static Fact order(Mismatch.Ordering ordering) {
        int hidden = ordering.size() - ordering.firstTerms().size();
        return Fact.of(
                "order",
                ordering.name() + ": "
                        + ordering.firstTerms().stream()
                                .map(Values::text)
                                .collect(Collectors.joining(
                                        ", ", "[", hidden > 0 ? ", and " + hidden + " more]" : "]")));
    }
}
