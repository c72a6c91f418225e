package dev.floatproof.internal.exact;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Differences and spacings of decimals, in a time that their exponents do not affect. */
public final class Reals {
    /** More places than the product of any two doubles has. */
    private static final int GUARD_PLACES = 2500;

    private Reals() {}

    /**
     * Returns {@code a - b}. A term that lies thousands of places below the other's last digit counts only by its sign,
     * which leaves the result on the same side of every tolerance.
     */
    public static BigDecimal difference(BigDecimal a, BigDecimal b) {
        if (a.signum() == 0 || b.signum() == 0) {
            return a.signum() == 0 ? b.negate() : a;
        }
        return beside(a, b).subtract(beside(b, a));
    }

    /** Returns the {@code a - b + k * period} that is nearest to zero, over whole {@code k}. */
    public static BigDecimal difference(BigDecimal a, BigDecimal b, double period) {
        BigDecimal modulus = new BigDecimal(period);
        BigDecimal half = modulus.multiply(new BigDecimal("0.5"));
        BigDecimal gap = difference(remainder(a, modulus), remainder(b, modulus));
        while (gap.abs().compareTo(half) > 0) {
            gap = gap.signum() > 0 ? gap.subtract(modulus) : gap.add(modulus);
        }
        return gap;
    }

    /** Returns the spacing of a format in the binade of a real number, which must not overflow it. */
    public static BigDecimal ulpAt(BigDecimal real, FloatFormat format) {
        FloatValue nearest = format.round(real).abs();
        // The real number is in the nearest value's binade, unless it rounded up to a power of two.
        return (nearest.exactValue().compareTo(real.abs()) > 0 ? nearest.nextDown() : nearest).ulp();
    }

    private static BigDecimal remainder(BigDecimal value, BigDecimal modulus) {
        if (value.abs().compareTo(modulus) < 0) {
            return value;
        }
        long tens = (long) modulus.scale() - value.scale();
        if (tens <= 0) {
            return value.remainder(modulus);
        }
        BigInteger digits = modulus.unscaledValue();
        BigInteger power = BigInteger.TEN.modPow(BigInteger.valueOf(tens), digits);
        return new BigDecimal(value.unscaledValue().multiply(power).remainder(digits), modulus.scale());
    }

    private static BigDecimal beside(BigDecimal term, BigDecimal other) {
        long lastPlace = (long) other.scale() + GUARD_PLACES;
        return Decimals.exponent(term) < -lastPlace ? BigDecimal.valueOf(term.signum(), (int) lastPlace) : term;
    }
}
