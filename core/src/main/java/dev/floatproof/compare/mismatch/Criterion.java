package dev.floatproof.compare.mismatch;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import java.util.Objects;
import java.util.Optional;

/** What a pair of numbers is asked to satisfy. */
public sealed interface Criterion {

    /** Returns whether the pair passes. {@link SameBits} cannot be told from widened values, so it has no answer. */
    default boolean accepts(FloatFormat format, double actual, double expected) {
        throw new UnsupportedOperationException("needs raw bits");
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

    /** Close by a tolerance. */
    record Within(Tolerance tolerance) implements Criterion {
        /** Refuses null. */
        public Within {
            Objects.requireNonNull(tolerance, "tolerance is null");
        }

        @Override
        public boolean accepts(FloatFormat format, double actual, double expected) {
            return switch (format) {
                case BINARY64 -> tolerance.accepts(actual, expected);
                case BINARY32 -> tolerance.accepts((float) actual, expected);
                default -> tolerance.acceptsIn(format, actual, expected);
            };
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
        public Optional<Tolerance> limit() {
            return Optional.of(tolerance);
        }

        @Override
        public String describe() {
            return "not within " + tolerance.describe() + " of";
        }
    }

    /** Close by the default tolerance of the actual's format. */
    record Default() implements Criterion {
        @Override
        public Criterion forFormat(FloatFormat format) {
            return new Within(Tolerance.defaultFor(format));
        }

        @Override
        public String describe() {
            return "within the default tolerance of";
        }
    }

    /** The same raw bits. */
    record SameBits() implements Criterion {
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
        public String describe() {
            return "equal to";
        }
    }
}
