package dev.floatproof.internal.decimal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** Exact decimals of binary numbers, and text that is the same in every locale and on every JDK. */
public final class Decimals {
    private static final BigInteger FIVE = BigInteger.valueOf(5);

    /** Enough for every double, filled on demand. A race only repeats the work, since a BigInteger is immutable. */
    private static final @Nullable BigInteger[] POWERS_OF_FIVE = new BigInteger[1100];

    private static final int LOWEST_PLAIN_EXPONENT = -4;
    private static final int HIGHEST_PLAIN_EXPONENT = 15;

    private Decimals() {}

    /** Returns {@code significand * 2^exponent} exactly. */
    public static BigDecimal exact(BigInteger significand, int exponent) {
        if (significand.signum() == 0) {
            return BigDecimal.ZERO;
        }
        int zeros = significand.getLowestSetBit();
        BigInteger odd = significand.shiftRight(zeros);
        int power = exponent + zeros;
        return power >= 0
                ? new BigDecimal(odd.shiftLeft(power))
                : new BigDecimal(odd.multiply(powerOfFive(-power)), -power);
    }

    /** Returns {@code 2^exponent} exactly. */
    public static BigDecimal powerOfTwo(int exponent) {
        return exact(BigInteger.ONE, exponent);
    }

    /** Returns {@code 5^exponent}, for an exponent of zero or more. */
    public static BigInteger powerOfFive(int exponent) {
        if (exponent >= POWERS_OF_FIVE.length) {
            return FIVE.pow(exponent);
        }
        BigInteger power = POWERS_OF_FIVE[exponent];
        if (power == null) {
            power = FIVE.pow(exponent);
            POWERS_OF_FIVE[exponent] = power;
        }
        return power;
    }

    /** Returns the power of ten of a nonzero value's leading digit. */
    public static long exponent(BigDecimal value) {
        return value.precision() - 1L - value.scale();
    }

    /** Returns every digit, with an exponent where the value is very large or very small. */
    public static String text(BigDecimal value) {
        if (value.signum() == 0) {
            return "0";
        }

        String digits = value.unscaledValue().abs().toString();
        int length = digits.length();
        while (digits.charAt(length - 1) == '0') {
            length--;
        }
        long exponent = exponent(value);
        String sign = value.signum() < 0 ? "-" : "";
        if (exponent < LOWEST_PLAIN_EXPONENT || exponent > HIGHEST_PLAIN_EXPONENT) {
            return sign + digits.charAt(0) + (length > 1 ? "." + digits.substring(1, length) : "") + "e" + exponent;
        }
        int whole = (int) exponent + 1;
        if (whole <= 0) {
            return sign + "0." + "0".repeat(-whole) + digits.substring(0, length);
        }
        if (whole >= length) {
            return sign + digits.substring(0, length) + "0".repeat(whole - length);
        }
        return sign + digits.substring(0, whole) + "." + digits.substring(whole, length);
    }

    /** Returns the value rounded to so many significant digits. */
    public static String text(BigDecimal value, int digits) {
        return text(value.round(new MathContext(digits)));
    }
}
