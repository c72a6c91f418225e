package dev.floatproof.internal.mismatch;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Why a check failed. */
public sealed interface Mismatch
        permits ScalarMismatch,
                BulkMismatch,
                Mismatch.WrongActual,
                Mismatch.MissingTrait,
                Mismatch.Offenders,
                Mismatch.NormGap,
                Mismatch.Misrounded,
                Mismatch.OutsideBound,
                Mismatch.OrderDependence,
                Mismatch.EitherSign,
                Mismatch.NotAsRecorded {
    /** Returns what the visitor makes of this kind of mismatch. */
    <R> R accept(Visitor<R> visitor);

    /** A method for each kind, so that the compiler finds any that is forgotten. */
    interface Visitor<R> {
        /** Takes that kind. */
        R on(ScalarMismatch mismatch);

        /** Takes that kind. */
        R on(BulkMismatch mismatch);

        /** Takes that kind. */
        R on(WrongActual mismatch);

        /** Takes that kind. */
        R on(MissingTrait mismatch);

        /** Takes that kind. */
        R on(Offenders mismatch);

        /** Takes that kind. */
        R on(NormGap mismatch);

        /** Takes that kind. */
        R on(Misrounded mismatch);

        /** Takes that kind. */
        R on(OutsideBound mismatch);

        /** Takes that kind. */
        R on(OrderDependence mismatch);

        /** Takes that kind. */
        R on(EitherSign mismatch);

        /** Takes that kind. */
        R on(NotAsRecorded mismatch);
    }

    /** The actual is null, or not the kind of thing the check takes. */
    record WrongActual(String goal, String found) implements Mismatch {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.on(this);
        }
    }

    /** A number is not of the kind asked for, such as {@code negative zero}. */
    record MissingTrait(String goal, FloatValue actual) implements Mismatch {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.on(this);
        }
    }

    /** Some elements of an array have a fault, such as {@code not finite}. */
    record Offenders(String fault, long count, long total, List<Offender> first) implements Mismatch {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.on(this);
        }
    }

    /** One element with a fault. */
    record Offender(Place place, FloatValue value) {}

    /** Two vectors or matrices are too far apart in norm; {@code largest} has the greatest gap of any element. */
    record NormGap(
            Tolerance tolerance,
            BigDecimal gapNorm,
            BigDecimal actualNorm,
            BigDecimal expectedNorm,
            BulkMismatch.Site largest)
            implements Mismatch {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.on(this);
        }
    }

    /** A number is not the nearest one to a real number. */
    record Misrounded(FloatValue actual, BigDecimal exact) implements Mismatch {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.on(this);
        }
    }

    /** A sum or dot product is farther from its exact value than rounding can explain. */
    record OutsideBound(FloatValue actual, String reduction, BigDecimal exact, BigDecimal magnitude, BigDecimal bound)
            implements Mismatch {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.on(this);
        }
    }

    /** Two orders of the same terms gave different bits. */
    record OrderDependence(Ordering given, Ordering other) implements Mismatch {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.on(this);
        }
    }

    /** Neither sign of the expected value fits; {@code nearer} is the mismatch with the sign that fits better. */
    record EitherSign(Mismatch nearer, boolean isNegated) implements Mismatch {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.on(this);
        }
    }

    /** A value differs from its golden file, or with no {@code difference}, there is no such file. */
    record NotAsRecorded(String file, Optional<Mismatch> difference, String advice) implements Mismatch {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.on(this);
        }
    }

    /** One order of some terms, by name and by its first few, and what a reduction made of it. */
    record Ordering(String name, int size, List<FloatValue> firstTerms, FloatValue result) {}
}
