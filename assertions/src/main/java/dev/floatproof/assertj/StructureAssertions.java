package dev.floatproof.assertj;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.check.Checks;

/**
 * Assertions on all the numbers in an array or a structure. The expected value must have the same shape, though it may
 * hold doubles where the actual holds floats. A failure reports every mismatch in summary, not only the first.
 *
 * @param <SELF> the type that fluent methods return
 */
public interface StructureAssertions<SELF> extends CheckingAssert<SELF> {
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

    /** Verifies that the outermost elements can be paired one to one so that each pair is close. */
    default SELF isCloseInAnyOrderTo(Object expected, Tolerance tolerance) {
        return passes(Checks.closeInAnyOrderTo(expected, tolerance));
    }
}
