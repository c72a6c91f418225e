package dev.floatproof.assertj;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Checks;
import dev.floatproof.internal.check.ReductionChecks;
import dev.floatproof.internal.check.ValueChecks;
import java.math.BigDecimal;

/**
 * Assertions on one number, alike for {@code float}, {@code double} and bit patterns. A null actual fails them all. A
 * boxed expected value must not be null, and is used exactly.
 *
 * @param <SELF> the type that fluent methods return
 */
public sealed interface ScalarAssertions<SELF> permits AbstractDoubleAssertion, AbstractFloatAssertion, BitsAssertion {
    /**
     * Verifies that the number is close to the expected one.
     *
     * <pre>{@code
     * assertThat(Math.sin(Math.PI)).isCloseTo(0.0, relative(1e-9).orAbsolute(1e-12));  // passes
     * assertThat(Math.sin(Math.PI)).isCloseTo(0.0, relative(1e-9));                    // fails
     * }</pre>
     */
    default SELF isCloseTo(double expected, Tolerance tolerance) {
        return passes(Checks.closeTo(expected, tolerance));
    }

    /** Like {@link #isCloseTo(double, Tolerance)}, and uses an integer exactly. */
    default SELF isCloseTo(long expected, Tolerance tolerance) {
        return passes(Checks.closeTo(expected, tolerance));
    }

    /** Like {@link #isCloseTo(double, Tolerance)}. */
    default SELF isCloseTo(Number expected, Tolerance tolerance) {
        return passes(Checks.closeTo(expected, tolerance));
    }

    /**
     * Verifies closeness by {@link Tolerance#defaultFor}, which is relative only.
     *
     * <pre>{@code
     * assertThat(0.1 + 0.2).isCloseTo(0.3);  // passes
     * assertThat(1e-9).isCloseTo(2e-9);      // fails
     * }</pre>
     */
    default SELF isCloseTo(double expected) {
        return passes(Checks.closeTo(expected));
    }

    /** Like {@link #isCloseTo(double)}, and uses an integer exactly. */
    default SELF isCloseTo(long expected) {
        return passes(Checks.closeTo(expected));
    }

    /** Like {@link #isCloseTo(double)}. */
    default SELF isCloseTo(Number expected) {
        return passes(Checks.closeTo(expected));
    }

    /**
     * Verifies that at most so many steps of the actual's format lie between the numbers.
     *
     * <pre>{@code
     * assertThat(0.1 + 0.2).isWithinUlps(0.3, 1);  // passes
     * assertThat(0.1 + 0.2).isWithinUlps(0.3, 0);  // fails
     * }</pre>
     */
    default SELF isWithinUlps(double expected, long ulps) {
        return isCloseTo(expected, Tolerance.ulps(ulps));
    }

    /** Like {@link #isWithinUlps(double, long)}, and uses an integer exactly. */
    default SELF isWithinUlps(long expected, long ulps) {
        return isCloseTo(expected, Tolerance.ulps(ulps));
    }

    /** Like {@link #isWithinUlps(double, long)}. */
    default SELF isWithinUlps(Number expected, long ulps) {
        return isCloseTo(expected, Tolerance.ulps(ulps));
    }

    /** Verifies that the number is close to the expected one or to its negation. */
    default SELF isCloseUpToSignTo(Number expected, Tolerance tolerance) {
        return passes(Checks.closeUpToSignTo(expected, tolerance));
    }

    /** Verifies that the tolerance {@linkplain Tolerance#separates(double, double) separates} the numbers. NaN fails. */
    default SELF isNotCloseTo(Number expected, Tolerance tolerance) {
        return passes(Checks.notCloseTo(expected, tolerance));
    }

    /** Verifies that more than so many steps lie between the numbers. NaN fails. */
    default SELF isNotWithinUlps(Number expected, long ulps) {
        return isNotCloseTo(expected, Tolerance.ulps(ulps));
    }

    /**
     * Verifies the raw bits of a format of at most 32 bits. A double is refused, since an {@code int} would sign-extend.
     *
     * <pre>{@code
     * assertThat(-12.5f).hasBits(0xC1480000);  // passes
     * assertThat(-0.0f).hasBits(0x00000000);   // fails
     * }</pre>
     */
    default SELF hasBits(int bits) {
        return passes(ValueChecks.bits(bits));
    }

    /** Verifies the raw bits. A pattern too wide for the format is refused. */
    default SELF hasBits(long bits) {
        return passes(ValueChecks.bits(bits));
    }

    /** Verifies that the number is -0.0, which {@code ==} cannot tell from 0.0. */
    default SELF isNegativeZero() {
        return passes(ValueChecks.zero(true));
    }

    /** Verifies that the number is +0.0. */
    default SELF isPositiveZero() {
        return passes(ValueChecks.zero(false));
    }

    /** Verifies that the number is nonzero and below the smallest normal one in magnitude. */
    default SELF isSubnormal() {
        return passes(ValueChecks.ofClass(FloatClass.SUBNORMAL));
    }

    /** Verifies that the number is finite, and neither zero nor subnormal. */
    default SELF isNormal() {
        return passes(ValueChecks.ofClass(FloatClass.NORMAL));
    }

    /** Verifies that the value is a NaN with its quiet bit set. */
    default SELF isQuietNaN() {
        return passes(ValueChecks.ofClass(FloatClass.QUIET_NAN));
    }

    /** Verifies that the value is a NaN with its quiet bit clear. */
    default SELF isSignalingNaN() {
        return passes(ValueChecks.ofClass(FloatClass.SIGNALING_NAN));
    }

    /** Verifies that the value is a NaN of any kind and sign whose fraction, less the quiet bit, is this. */
    default SELF hasNaNPayload(long payload) {
        return passes(ValueChecks.nanPayload(payload));
    }

    /** Verifies that a format holds the number with no rounding. Every format holds a NaN. */
    default SELF isExactlyRepresentableIn(FloatFormat format) {
        return passes(ValueChecks.exactlyRepresentableIn(format));
    }

    /** Verifies that the number is the nearest of its format to a real number, ties to even. An exact 0 takes either zero. */
    default SELF isCorrectlyRounded(BigDecimal exactValue) {
        return passes(ValueChecks.correctlyRounded(exactValue));
    }

    /**
     * Verifies that the number could be the sum of these terms, added in any order in the actual's format: the error is
     * at most {@code gamma(n - 1) * sum(|x|)}, where {@code gamma(k) = k*u / (1 - k*u)}.
     *
     * @throws IllegalArgumentException if {@code n * u > 0.001}, a term is not finite, or a partial sum can overflow
     */
    default SELF isCloseToSumOf(double[] terms) {
        return passes(ReductionChecks.closeToSumOf(terms));
    }

    /** Like {@link #isCloseToSumOf(double[])}. */
    default SELF isCloseToSumOf(float[] terms) {
        return passes(ReductionChecks.closeToSumOf(terms));
    }

    /**
     * Verifies that the number could be this dot product, in any order and with or without FMA: the error is at most
     * {@code gamma(n) * sum(|x * y|)} plus what underflow can add. It refuses what {@link #isCloseToSumOf} does.
     */
    default SELF isCloseToDotProductOf(double[] x, double[] y) {
        return passes(ReductionChecks.closeToDotProductOf(x, y));
    }

    /** Like {@link #isCloseToDotProductOf(double[], double[])}. */
    default SELF isCloseToDotProductOf(float[] x, float[] y) {
        return passes(ReductionChecks.closeToDotProductOf(x, y));
    }

    /** Private, so that users do not see it; each class has the options and the actual that a check needs. */
    @SuppressWarnings("unchecked") // each class is its own SELF
    private SELF passes(Check check) {
        if (this instanceof AbstractDoubleAssertion<?, ?> assertion) {
            return (SELF) assertion.passes(check);
        }
        if (this instanceof AbstractFloatAssertion<?, ?> assertion) {
            return (SELF) assertion.passes(check);
        }
        return (SELF) ((BitsAssertion) this).passes(check);
    }
}
