package dev.floatproof.report;

import dev.floatproof.compare.mismatch.BulkMismatch;
import dev.floatproof.compare.mismatch.Criterion;
import dev.floatproof.compare.mismatch.Mismatch;
import dev.floatproof.compare.mismatch.ScalarMismatch;
import dev.floatproof.format.FloatValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Turns any mismatch into its report. */
public final class Reports {
    private Reports() {}

    /** Returns the report's facts. */
    public static Report of(Mismatch mismatch) {
        if (mismatch instanceof ScalarMismatch pair) {
            return ScalarReport.of(pair);
        }
        if (mismatch instanceof BulkMismatch bulk) {
            return BulkReport.of(bulk);
        }
        if (mismatch instanceof Mismatch.MissingTrait trait) {
            return new Report(
                    "expected " + trait.goal() + " but was " + Values.text(trait.actual()) + " ("
                            + Values.kind(trait.actual()) + ")",
                    List.of(Values.fact("actual", trait.actual())));
        }
        if (mismatch instanceof Mismatch.Offenders offenders) {
            return BulkReport.of(offenders);
        }
        if (mismatch instanceof Mismatch.NormGap norm) {
            return BulkReport.of(norm);
        }
        if (mismatch instanceof Mismatch.Misrounded misrounded) {
            return RealReport.of(misrounded);
        }
        if (mismatch instanceof Mismatch.OutsideBound outside) {
            return RealReport.of(outside);
        }
        if (mismatch instanceof Mismatch.OrderDependence order) {
            return RealReport.of(order);
        }
        Mismatch.WrongActual wrong = (Mismatch.WrongActual) mismatch;
        return new Report("expected " + wrong.goal() + " but was " + wrong.found(), List.of());
    }

    /** Returns the text of a failed assertion, and lets {@link RecentReports} trace it back. */
    public static String text(Mismatch mismatch, Fact... more) {
        String text = of(mismatch).plus(List.of(more)).toString();
        RecentReports.add(text, mismatch);
        return text;
    }

    /** Returns the two numbers that best stand for a mismatch, if it has any. */
    public static Optional<ScalarMismatch> leadingPair(Mismatch mismatch) {
        if (mismatch instanceof BulkMismatch bulk) {
            return bulk.numbers().map(numbers -> numbers.worst().get(0).pair());
        }
        if (mismatch instanceof Mismatch.NormGap norm) {
            return Optional.of(norm.largest().pair());
        }
        if (mismatch instanceof Mismatch.Misrounded misrounded) {
            return Optional.of(againstNearest(misrounded.actual(), misrounded.exact()));
        }
        if (mismatch instanceof Mismatch.OutsideBound outside) {
            return Optional.of(againstNearest(outside.actual(), outside.exact()));
        }
        if (mismatch instanceof Mismatch.OrderDependence order) {
            return Optional.of(
                    new ScalarMismatch(order.other().result(), order.given().result(), new Criterion.SameBits()));
        }
        return mismatch instanceof ScalarMismatch pair ? Optional.of(pair) : Optional.empty();
    }

    private static ScalarMismatch againstNearest(FloatValue actual, BigDecimal exact) {
        return new ScalarMismatch(actual, actual.format().round(exact), new Criterion.Equal());
    }
}
