package dev.floatproof.assertj;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.check.Checks;
import dev.floatproof.compare.check.ValueChecks;
import dev.floatproof.format.FloatFormat;

/**
 * Assertions on vectors and matrices.
 *
 * @param <SELF> the type that fluent methods return
 */
public interface ArrayAssertions<SELF> extends StructureAssertions<SELF> {
    /**
     * Verifies {@code ||a - e|| <= r * max(||a||, ||e||)} in the 2-norm, which is the Frobenius norm of a matrix. An
     * absolute part bounds {@code ||a - e||} itself, and a ULP part is refused. Elements that are not finite are judged
     * first, one by one.
     */
    default SELF isCloseInNormTo(Object expected, Tolerance tolerance) {
        return passes(Checks.closeInNormTo(expected, tolerance));
    }

    /** Verifies that no element is an infinity or a NaN. */
    default SELF isAllFinite() {
        return passes(ValueChecks.allFinite());
    }

    /** Verifies that no element is subnormal. */
    default SELF hasNoSubnormals() {
        return passes(ValueChecks.noSubnormals());
    }

    /** Verifies that a format holds every element with no rounding. */
    default SELF isExactlyRepresentableIn(FloatFormat format) {
        return passes(ValueChecks.exactlyRepresentableIn(format));
    }
}
