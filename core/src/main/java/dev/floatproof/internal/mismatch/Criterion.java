package dev.floatproof.internal.mismatch;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Scalars;
import java.util.Objects;
import java.util.Optional;

/** What a pair of numbers is asked to satisfy. */
public sealed interface Criterion {
    /**
     * Returns whether two numbers pass. This is the one verdict on a pair, wherever it lies. Each is a float of any format
     * or an exact number, and at least one is a float.
     */
    default boolean accepts(Object actual, Object expected) {
        if (actual instanceof Double a && expected instanceof Double e) {
            return forFormat(FloatFormat.BINARY64).accepts(FloatFormat.BINARY64, a, e);
        }
        if (!Scalars.isScalar(actual) || !(Scalars.isScalar(expected) || isSmallInteger(expected))) {
            return acceptsMixed(MixedPair.of(actual, expected));
        }
        FloatFormat format = Scalars.formatOf(actual);
        return forFormat(format).accepts(format, Scalars.widen(actual), Scalars.widen(expected));
    }

    /** The verdict on two floats once they are widened, which loses what {@link SameBits} needs. */
    default boolean accepts(FloatFormat format, double actual, double expected) {
        throw new UnsupportedOperationException(describe());
    }

    /** The verdict on a float and an exact number. */
    default boolean acceptsMixed(MixedPair pair) {
        throw new UnsupportedOperationException(describe());
    }

    /** Returns the criterion with any default filled in. */
    default Criterion forFormat(FloatFormat format) {
        return this;
    }

    /** Returns the tolerance, if the criterion has one. */
    default Optional<Tolerance> limit() {
        return Optional.empty();
    }

    /** Returns what stands before an expected value, such as {@code within 1 ULP of}. */
    String describe();

    private static boolean isSmallInteger(Object number) {
        return number instanceof Integer || (number instanceof Long whole && Scalars.isSurelyDouble(whole));
    }

    /** Close by a tolerance. */
    record Within(Tolerance tolerance) implements Criterion {
        /** Refuses null. */
        public Within {
            Objects.requireNonNull(tolerance, "tolerance is null");
        }

        @Override
        public boolean accepts(FloatFormat format, double actual, double expected) {
            if (format == FloatFormat.BINARY64) {
                return tolerance.accepts(actual, expected);
            }
            return format == FloatFormat.BINARY32
                    ? tolerance.accepts((float) actual, expected)
                    : tolerance.acceptsIn(format, actual, expected);
        }

        @Override
        public boolean acceptsMixed(MixedPair pair) {
            return pair.isWithin(tolerance);
        }

        @Override
        public Optional<Tolerance> limit() {
            return Optional.of(tolerance);
        }

        @Override
        public String describe() {
            return "within " + tolerance.describe() + " of";
        }
    }

    /** Not close by a tolerance. */
    record Outside(Tolerance tolerance) implements Criterion {
        /** Refuses null. */
        public Outside {
            Objects.requireNonNull(tolerance, "tolerance is null");
        }

        @Override
        public boolean accepts(FloatFormat format, double actual, double expected) {
            return tolerance.separatesIn(format, actual, expected);
        }

        @Override
        public boolean acceptsMixed(MixedPair pair) {
            return !pair.floating().isNaN() && !pair.isWithin(tolerance);
        }

        @Override
        public Optional<Tolerance> limit() {
            return Optional.of(tolerance);
        }

        @Override
        public String describe() {
            return "not within " + tolerance.describe() + " of";
        }
    }

    /** Close by the default tolerance of the float's format. */
    record Default() implements Criterion {
        @Override
        public Criterion forFormat(FloatFormat format) {
            return new Within(Tolerance.defaultFor(format));
        }

        @Override
        public boolean acceptsMixed(MixedPair pair) {
            return forFormat(pair.floating().format()).acceptsMixed(pair);
        }

        @Override
        public String describe() {
            return "within the default tolerance of";
        }
    }

    /** The same raw bits. */
    record SameBits() implements Criterion {
        @Override
        public boolean accepts(Object actual, Object expected) {
            return Objects.equals(Scalars.valueOf(actual), Scalars.valueOf(expected));
        }

        @Override
        public String describe() {
            return "with the bits of";
        }
    }

    /** Equal as {@link Double#equals} has it: all that is known of another library's failed check. */
    record Equal() implements Criterion {
        @Override
        public boolean accepts(FloatFormat format, double actual, double expected) {
            return Double.compare(actual, expected) == 0;
        }

        @Override
        public boolean acceptsMixed(MixedPair pair) {
            return pair.isWithin(Tolerance.absolute(0).withSignedZeros());
        }

        @Override
        public String describe() {
            return "equal to";
        }
    }
}
