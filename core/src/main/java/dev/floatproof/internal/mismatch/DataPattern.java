package dev.floatproof.internal.mismatch;

import dev.floatproof.compare.Tolerance;
import java.util.List;

/** A relation that was checked on every number that it speaks of, and so hints at the bug. */
public sealed interface DataPattern {
    /** Holds only of a part of a structure, named by its path. */
    record Within(String path, DataPattern pattern) implements DataPattern {}

    /** The index of actual's axis {@code axes[k]} is that of expected's axis {@code k}. */
    record SwappedAxes(List<Integer> axes) implements DataPattern {}

    /** Actual {@code [i]} matches expected {@code [i + offset]}. */
    record Shifted(int offset) implements DataPattern {}

    /** Actual is expected times a factor, give or take the residual. */
    record Scaled(double factor, double residual) implements DataPattern {}

    /** Actual is expected plus a constant, give or take the residual. */
    record Offset(double constant, double residual) implements DataPattern {}

    /** Every mismatch has this index on this axis; if {@code isNegated}, the whole slice has the wrong sign. */
    record Slice(int rank, int axis, int index, boolean isNegated) implements DataPattern {}

    /** The last so many numbers fail, and no others. */
    record Tail(long length) implements DataPattern {}

    /** No gap between doubles is over this share of its number, or of a typical number if that is larger. */
    record FloatPrecision(double share) implements DataPattern {}

    /**
     * Every mismatch is rounding noise in a number near zero.
     *
     * @param typical the magnitude of a typical number
     * @param withNet the tolerance with an absolute part that passes them all
     * @param inNorm a tolerance under which the norm check passes
     */
    record NoiseNearZero(double typical, Tolerance withNet, Tolerance inNorm) implements DataPattern {}

    /** The order was free, and the numbers reported are those that no pairing could place. */
    record Unpaired() implements DataPattern {}
}
