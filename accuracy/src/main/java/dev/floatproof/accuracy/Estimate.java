package dev.floatproof.accuracy;

import org.apache.commons.numbers.core.DD;

/**
 * A nonzero real number to within {@link #ERROR} of itself, as {@code value * 2^scale}, which neither overflows nor
 * underflows.
 *
 * @param side the sign of the real number minus {@code value.hi()} where an inequality gives it, and otherwise 0
 */
record Estimate(DD value, int scale, int side) {
    /**
     * The greatest relative error. One operation on double-doubles errs by under 2^-101, and a series here by under
     * 2^-96. The worst cancellation, in {@code expm1} just beyond its series, costs 10 bits of the first, so no function
     * but {@code pow} errs by 2^-91. That multiplies a logarithm's error by up to 1,000, which leaves it below 2^-81.
     */
    static final double ERROR = 0x1p-80;

    static Estimate of(DD value) {
        return new Estimate(value, 0, 0);
    }

    Estimate withSignOf(double sign) {
        return sign < 0 ? new Estimate(value.negate(), scale, 0) : this;
    }

    Estimate scaled(int exponent) {
        return new Estimate(value, scale + exponent, 0);
    }

    DD unscaled() {
        return value.scalb(scale);
    }
}
