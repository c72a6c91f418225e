package dev.floatproof.internal.report;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import java.math.BigDecimal;
import java.util.Optional;
import org.opentest4j.ValueWrapper;

/**
 * What an IDE shows as expected and actual.
 *
 * @param pair the two numbers that best stand for the mismatch, if it has any
 */
record Sides(Object expected, Object actual, Optional<ScalarMismatch> pair) {
    static Sides of(Mismatch mismatch) {
        return mismatch.accept(new Mismatch.Visitor<Sides>() {
            @Override
            public Sides on(ScalarMismatch pair) {
                return new Sides(
                        pair.exactExpected().isPresent() ? pair.exactExpected().get() : wrap(pair.expected()),
                        pair.exactActual().isPresent() ? pair.exactActual().get() : wrap(pair.actual()),
                        Optional.of(pair));
            }

            @Override
            public Sides on(BulkMismatch bulk) {
                return bulk.numbers()
                        .map(numbers -> on(numbers.leading().pair()))
                        .orElseGet(() -> new Sides(
                                bulk.differences().getFirst().expected(),
                                bulk.differences().getFirst().actual(),
                                Optional.empty()));
            }

            @Override
            public Sides on(Mismatch.EitherSign either) {
                return either.nearer().accept(this);
            }

            @Override
            public Sides on(Mismatch.NotAsRecorded golden) {
                return golden.difference()
                        .map(difference -> difference.accept(this))
                        .orElseGet(() -> new Sides(golden.file(), "no such file", Optional.empty()));
            }

            @Override
            public Sides on(Mismatch.WrongActual wrong) {
                return new Sides(wrong.goal(), wrong.found(), Optional.empty());
            }

            @Override
            public Sides on(Mismatch.MissingTrait trait) {
                return new Sides(trait.goal(), wrap(trait.actual()), Optional.empty());
            }

            @Override
            public Sides on(Mismatch.Offenders offenders) {
                return new Sides(
                        "none " + offenders.fault(), offenders.count() + " " + offenders.fault(), Optional.empty());
            }

            @Override
            public Sides on(Mismatch.NormGap norm) {
                return on(norm.largest().pair());
            }

            @Override
            public Sides on(Mismatch.Misrounded misrounded) {
                return on(againstNearest(misrounded.actual(), misrounded.exact()));
            }

            @Override
            public Sides on(Mismatch.OutsideBound outside) {
                return on(againstNearest(outside.actual(), outside.exact()));
            }

            @Override
            public Sides on(Mismatch.OrderDependence order) {
                return on(
                        new ScalarMismatch(order.other().result(), order.given().result(), new Criterion.SameBits()));
            }
        });
    }

    private static ScalarMismatch againstNearest(FloatValue actual, BigDecimal exact) {
        return new ScalarMismatch(actual, actual.format().round(exact), new Criterion.Equal());
    }

    /** A NaN's text has its bits, or an IDE would show two NaNs as no difference. */
    private static ValueWrapper wrap(FloatValue value) {
        return ValueWrapper.create(
                Scalars.box(value),
                value.isNaN()
                        ? "NaN " + Values.untraced(value).toBitsString()
                        : value.format() == FloatFormat.BINARY32 ? value.toString() : Values.text(value));
    }
}
