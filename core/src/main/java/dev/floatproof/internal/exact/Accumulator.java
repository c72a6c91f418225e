package dev.floatproof.internal.exact;

import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.BigInteger;

/** An exact sum of finite doubles and their products: one long fixed-point number, with its carries put off. */
public final class Accumulator {
    private static final int DIGIT_BITS = 32;
    private static final long DIGIT_MASK = 0xFFFF_FFFFL;
    private static final int FRACTION_BITS = 52;

    /** The exponent of the last place of the smallest double. */
    private static final int MIN_ULP_EXPONENT = -1074;

    /** Digit 0 starts at the last place of the smallest product. */
    private static final int LOWEST_EXPONENT = 2 * MIN_ULP_EXPONENT;

    private static final int DIGITS = (2 * (Double.MAX_EXPONENT + 1) - LOWEST_EXPONENT) / DIGIT_BITS + 4;

    /** A digit grows by less than 2^32 an addition, so it cannot overflow in this many. */
    private static final int ADDITIONS_PER_CARRY = 1 << 20;

    private final long[] digits = new long[DIGITS];
    private BigInteger carried = BigInteger.ZERO;
    private BigDecimal decimals = BigDecimal.ZERO;
    private int additions;

    /** Starts at zero. */
    public Accumulator() {}

    /** Adds a finite term. */
    public void add(double term) {
        long bits = Double.doubleToRawLongBits(term);
        addAt(place(bits) - MIN_ULP_EXPONENT, significand(bits), bits >> 63);
    }

    /** Adds a term that may be no double. */
    public void add(BigDecimal term) {
        decimals = decimals.add(term);
    }

    /** Adds the unrounded product of two finite factors. */
    public void addProduct(double x, double y) {
        long xBits = Double.doubleToRawLongBits(x);
        long yBits = Double.doubleToRawLongBits(y);
        long first = significand(xBits);
        long second = significand(yBits);
        int place = place(xBits) + place(yBits);
        long sign = (xBits ^ yBits) >> 63;
        addAt(place, first * second, sign);
        addAt(place + Long.SIZE, Math.multiplyHigh(first, second), sign);
    }

    /** Returns the sum so far. */
    public BigDecimal value() {
        carry();
        return Decimals.exact(carried, LOWEST_EXPONENT).add(decimals);
    }

    /** Adds an unsigned magnitude at a bit position; {@code sign} is all ones to subtract. */
    private void addAt(int position, long magnitude, long sign) {
        int digit = position / DIGIT_BITS;
        int shift = position % DIGIT_BITS;
        long upper = magnitude >>> (DIGIT_BITS - shift);
        digits[digit] += (((magnitude << shift) & DIGIT_MASK) ^ sign) - sign;
        digits[digit + 1] += ((upper & DIGIT_MASK) ^ sign) - sign;
        digits[digit + 2] += ((upper >>> DIGIT_BITS) ^ sign) - sign;
        if (++additions == ADDITIONS_PER_CARRY) {
            carry();
        }
    }

    private void carry() {
        for (int i = 0; i < DIGITS; i++) {
            if (digits[i] != 0) {
                carried = carried.add(BigInteger.valueOf(digits[i]).shiftLeft(i * DIGIT_BITS));
                digits[i] = 0;
            }
        }
        additions = 0;
    }

    /** How far the last place lies above that of a subnormal. */
    private static int place(long bits) {
        return Math.max(exponentField(bits) - 1, 0);
    }

    private static long significand(long bits) {
        return (bits & ((1L << FRACTION_BITS) - 1)) | ((long) Math.min(exponentField(bits), 1) << FRACTION_BITS);
    }

    private static int exponentField(long bits) {
        return (int) (bits >>> FRACTION_BITS) & 0x7FF;
    }
}
