package dev.floatproof.internal.report;

import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import java.util.List;
import java.util.Optional;

/** Turns any mismatch into its report. */
public final class Reports {
    private Reports() {}

    /** Returns the report's facts. */
    public static Report of(Mismatch mismatch) {
        return mismatch.accept(new Mismatch.Visitor<Report>() {
            @Override
            public Report on(ScalarMismatch pair) {
                return ScalarReport.of(pair);
            }

            @Override
            public Report on(BulkMismatch bulk) {
                return BulkReport.of(bulk);
            }

            @Override
            public Report on(Mismatch.EitherSign either) {
                Report nearer = either.nearer().accept(this);
                String sign = either.isNegated()
                        ? "expected is shown negated, which fits better"
                        : "negating expected fits no better";
                return new Report("with either sign, " + nearer.headline(), List.of(Fact.of("sign", sign)))
                        .plus(nearer.facts());
            }

            @Override
            public Report on(Mismatch.NotAsRecorded golden) {
                return golden.difference()
                        .map(difference -> difference
                                .accept(this)
                                .plus(List.of(Fact.of("golden", golden.file() + "\n" + golden.advice()))))
                        .orElseGet(() -> new Report(
                                "there is no golden file " + golden.file() + "; " + golden.advice(), List.of()));
            }

            @Override
            public Report on(Mismatch.WrongActual wrong) {
                return new Report("expected " + wrong.goal() + " but was " + wrong.found(), List.of());
            }

            @Override
            public Report on(Mismatch.MissingTrait trait) {
                return new Report(
                        "expected " + trait.goal() + " but was " + Values.text(trait.actual()) + " ("
                                + Values.kind(trait.actual()) + ")",
                        List.of(Values.fact("actual", trait.actual())));
            }

            @Override
            public Report on(Mismatch.Offenders offenders) {
                return BulkReport.of(offenders);
            }

            @Override
            public Report on(Mismatch.NormGap norm) {
                return BulkReport.of(norm);
            }

            @Override
            public Report on(Mismatch.Misrounded misrounded) {
                return RealReport.of(misrounded);
            }

            @Override
            public Report on(Mismatch.OutsideBound outside) {
                return RealReport.of(outside);
            }

            @Override
            public Report on(Mismatch.OrderDependence order) {
                return RealReport.of(order);
            }
        });
    }

    /** Returns the text of a failed assertion, and lets {@link RecentReports} trace it back. */
    public static String text(Mismatch mismatch, Fact... more) {
        String text = of(mismatch).plus(List.of(more)).toString();
        RecentReports.add(text, mismatch);
        return text;
    }

    /** Returns the two numbers that best stand for a mismatch, if it has any. */
    public static Optional<ScalarMismatch> leadingPair(Mismatch mismatch) {
        return Sides.of(mismatch).pair();
    }
}
