package dev.floatproof.accuracy;

import dev.floatproof.compare.Tolerance;
import org.jspecify.annotations.Nullable;

/**
 * What a second sweep is to decide, input by input, where the figures of the first cannot.
 *
 * @param tolerance the inputs that are outside it are noted
 * @param ulps an error in ULPs that only exact arithmetic may find an input to be within, if it is near
 * @param relative the same, for a relative error
 */
record Limits(@Nullable Tolerance tolerance, double ulps, double relative) {
    private static final double UNSET = Double.POSITIVE_INFINITY;

    static final Limits NONE = new Limits(null, UNSET, UNSET);

    static Limits of(Tolerance tolerance) {
        return new Limits(tolerance, UNSET, UNSET);
    }

    static Limits ofUlps(double bound) {
        return new Limits(null, bound, UNSET);
    }

    static Limits ofRelative(double bound) {
        return new Limits(null, UNSET, bound);
    }
}
