package dev.floatproof.internal.report;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The report for two numbers. */
final class ScalarReport {
    private ScalarReport() {}

    static Report of(ScalarMismatch pair) {
        return new Report(headline(pair), facts(pair));
    }

    static String headline(ScalarMismatch pair) {
        Criterion criterion = pair.criterion();
        String expected = Values.expectedOf(pair);
        String actual = Values.actualOf(pair);
        if (criterion instanceof Criterion.SameBits) {
            return "expected the bits " + pair.expected().toBitsString() + " (" + expected + ") but was "
                    + pair.actual().toBitsString() + " (" + actual + ")";
        }
        String wanted = criterion instanceof Criterion.Outside
                ? "a number " + criterion.describe() + " " + expected
                : expected
                        + criterion
                                .limit()
                                .map(tolerance -> " within " + tolerance.describe())
                                .orElse("");
        FloatFormat format = pair.actual().format();
        return "expected " + wanted + " but was " + actual
                + (format.width() < Float.SIZE ? " in " + format.describe() : "") + offset(pair);
    }

    /** The gap in the measure that the tolerance used. */
    private static String offset(ScalarMismatch pair) {
        if (!pair.isFinite()) {
            return "";
        }
        int side = pair.difference().signum();
        if (side == 0) {
            return pair.actual().isNegative() == pair.expected().isNegative()
                    ? " (equal)"
                    : " (a zero of the other sign)";
        }
        Optional<Tolerance> tolerance = pair.criterion().limit();
        String size;
        if (pair.ulps().filter(steps -> steps.signum() > 0).isPresent()
                && tolerance.map(limit -> limit.ulpsPart().isPresent()).orElse(true)) {
            size = Values.count(pair.ulps().orElseThrow(), "ULP");
        } else if (tolerance.filter(limit -> limit.absolutePart().isEmpty()).isPresent()
                && pair.realExpected().signum() != 0) {
            size = "relative " + relative(pair);
        } else {
            size = absolute(pair);
        }
        return " (" + size + (side > 0 ? " above)" : " below)");
    }

    static List<Fact> facts(ScalarMismatch pair) {
        List<Fact> facts = new ArrayList<>(Values.facts(pair));
        if (pair.isFinite()) {
            facts.add(Fact.of(
                    "distance",
                    pair.ulps().map(steps -> Values.count(steps, "ULP") + ", ").orElse("") + "absolute "
                            + absolute(pair) + ", relative " + relative(pair)));
        }
        Notes.about(pair).forEach(note -> facts.add(Fact.of("note", note)));
        passesAt(pair).ifPresent(steps -> facts.add(Fact.of("passes at", "ulps(" + steps + ")")));
        return facts;
    }

    static String absolute(ScalarMismatch pair) {
        return Values.gap(
                pair.difference().abs(),
                pair.criterion().limit().map(Tolerance::absolutePart).orElse(OptionalDouble.empty()));
    }

    static String relative(ScalarMismatch pair) {
        return Values.gap(
                pair.relativeGap(),
                pair.criterion().limit().map(Tolerance::relativePart).orElse(OptionalDouble.empty()));
    }

    /** Only for a gap that a few roundings explain. A step between subnormals can be a large share of the value. */
    private static Optional<BigInteger> passesAt(ScalarMismatch pair) {
        boolean wantsCloseness =
                pair.criterion() instanceof Criterion.Within || pair.criterion() instanceof Criterion.Equal;
        boolean normal = pair.actual().floatClass() == FloatClass.NORMAL
                && pair.roundedExpected().floatClass() == FloatClass.NORMAL;
        BigInteger most =
                BigInteger.ONE.shiftLeft(Math.min(pair.actual().format().precision() / 5, 6));
        return pair.ulps().filter(steps -> wantsCloseness && normal && steps.compareTo(most) <= 0);
    }
}
