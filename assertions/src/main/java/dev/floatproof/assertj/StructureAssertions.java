package dev.floatproof.assertj;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Checks;
import dev.floatproof.internal.check.ValueChecks;

/**
 * Assertions on all the numbers in an array or a structure. The expected value must have the same shape, though it may
 * hold doubles where the actual holds floats. A failure reports every mismatch in summary, not only the first.
 *
 * @param <SELF> the type that fluent methods return
 */
public sealed interface StructureAssertions<SELF>
        permits AbstractDoubleArrayAssertion,
                AbstractFloatArrayAssertion,
                DoubleMatrixAssertion,
                FloatMatrixAssertion,
                BitsArrayAssertion,
                NumbersAssertion {
    /**
     * Verifies that each number is close to the expected one at its place.
     *
     * <pre>{@code
     * assertThat(new double[] {0.1 + 0.2}).isCloseTo(new double[] {0.3}, ulps(1));  // passes
     * assertThat(new double[] {0.3}).isCloseTo(new double[] {0.3, 0.3}, ulps(1));   // fails
     * }</pre>
     */
    default SELF isCloseTo(Object expected, Tolerance tolerance) {
        return passes(Checks.closeTo(expected, tolerance));
    }

    /** Verifies that each number is close by {@link Tolerance#defaultFor} its own format. */
    default SELF isCloseTo(Object expected) {
        return passes(Checks.closeTo(expected));
    }

    /** Verifies that each number is at most so many steps from the expected one. */
    default SELF isWithinUlps(Object expected, long ulps) {
        return isCloseTo(expected, Tolerance.ulps(ulps));
    }

    /** Verifies that each number has the expected raw bits, the signs of zeros and NaN payloads included. */
    default SELF hasSameBitsAs(Object expected) {
        return passes(Checks.sameBitsAs(expected));
    }

    /** Verifies closeness to the expected value or to its negation, as an eigenvector needs. One sign serves every number. */
    default SELF isCloseUpToSignTo(Object expected, Tolerance tolerance) {
        return passes(Checks.closeUpToSignTo(expected, tolerance));
    }

    /** Verifies that the outermost elements can be paired one to one so that each pair is close. */
    default SELF isCloseInAnyOrderTo(Object expected, Tolerance tolerance) {
        return passes(Checks.closeInAnyOrderTo(expected, tolerance));
    }

    /**
     * Verifies {@code ||a - e|| <= r * max(||a||, ||e||)} in the 2-norm, taken over all the floats. An
     * absolute part bounds {@code ||a - e||} itself, and a ULP part is refused. Elements that are not finite are judged
     * first, one by one.
     */
    default SELF isCloseInNormTo(Object expected, Tolerance tolerance) {
        return passes(Checks.closeInNormTo(expected, tolerance));
    }

    /** Verifies that no float is an infinity or a NaN. */
    default SELF isAllFinite() {
        return passes(ValueChecks.allFinite());
    }

    /** Verifies that no float is subnormal. */
    default SELF hasNoSubnormals() {
        return passes(ValueChecks.noSubnormals());
    }

    /** Verifies that a format holds every float with no rounding. */
    default SELF isExactlyRepresentableIn(FloatFormat format) {
        return passes(ValueChecks.exactlyRepresentableIn(format));
    }

    /** Private, so that users do not see it; each class has the options and the actual that a check needs. */
    @SuppressWarnings("unchecked") // each class is its own SELF
    private SELF passes(Check check) {
        if (this instanceof AbstractDoubleArrayAssertion<?, ?> assertion) {
            return (SELF) assertion.passes(check);
        }
        if (this instanceof AbstractFloatArrayAssertion<?, ?> assertion) {
            return (SELF) assertion.passes(check);
        }
        if (this instanceof DoubleMatrixAssertion assertion) {
            return (SELF) assertion.passes(check);
        }
        if (this instanceof FloatMatrixAssertion assertion) {
            return (SELF) assertion.passes(check);
        }
        if (this instanceof BitsArrayAssertion assertion) {
            return (SELF) assertion.passes(check);
        }
        return (SELF) ((NumbersAssertion) this).passes(check);
    }
}
