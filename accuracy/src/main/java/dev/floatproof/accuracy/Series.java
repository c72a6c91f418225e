package dev.floatproof.accuracy;

import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;

/**
 * Helpers for small arguments. There a function is its leading term plus a correction that no fixed precision could
 * show, yet which decides the side on which the value lies. So the correction is rounded alone and added exactly.
 */
final class Series {
    /** What cancellation costs for an argument just above tiny, with two to spare. */
    static final int CANCELLED_DIGITS = 22;

    private static final int TINY_EXPONENT = -20;

    private Series() {}

    static boolean isTiny(BigDecimal x) {
        return x.signum() == 0 || Decimals.exponent(x) < TINY_EXPONENT;
    }

    /** Returns {@code lead + x^power / divisor}. */
    static BigDecimal corrected(BigDecimal lead, BigDecimal x, int power, int divisor, MathContext precision) {
        return lead.add(x.round(precision).pow(power).divide(BigDecimal.valueOf(divisor), precision));
    }

    /** Returns {@code z - z^(1+k)/(1+k) + z^(1+2k)/(1+2k) - ...}: log(1 + z) for a stride of 1 and atan(z) for 2. */
    static BigDecimal alternating(BigDecimal z, int stride, MathContext precision) {
        BigDecimal ratio = z.pow(stride, precision).negate();
        BigDecimal sum = BigDecimal.ZERO;
        BigDecimal power = z;
        for (int n = 1;
                power.signum() != 0 && Decimals.exponent(power) > Decimals.exponent(z) - precision.getPrecision();
                n += stride) {
            sum = sum.add(power.divide(BigDecimal.valueOf(n), precision));
            power = power.multiply(ratio, precision);
        }
        return sum;
    }

    static MathContext wider(MathContext precision, int digits) {
        return new MathContext(precision.getPrecision() + digits, precision.getRoundingMode());
    }
}
