package dev.floatproof.examples;

import java.util.function.DoubleUnaryOperator;

/** Numeric code for the examples to test. */
final class Kernels {
    private static final double LN2 = 0.6931471805599453;
    private static final double LN2_HIGH = 0x1.62e42feep-1;
    private static final double LN2_LOW = 0x1.a39ef35793c76p-33;

    private Kernels() {}

    /** Reduces its argument with a rounded ln 2, so the error grows with the argument. */
    static double flawedExp(double x) {
        double k = Math.rint(x / LN2);
        return Math.scalb(taylor(x - k * LN2), (int) k);
    }

    static double soundExp(double x) {
        double k = Math.rint(x / LN2);
        return Math.scalb(taylor(x - k * LN2_HIGH - k * LN2_LOW), (int) k);
    }

    static float roughInverseSqrt(float x) {
        return Float.intBitsToFloat(0x5f3759df - (Float.floatToRawIntBits(x) >> 1));
    }

    static float kahanSum(float[] terms) {
        float sum = 0;
        float lost = 0;
        for (float term : terms) {
            float corrected = term - lost;
            float next = sum + corrected;
            lost = (next - sum) - corrected;
            sum = next;
        }
        return sum;
    }

    static float naiveSum(float[] terms) {
        float sum = 0;
        for (float term : terms) {
            sum += term;
        }
        return sum;
    }

    /** Converts a float within the range of binary16. */
    static short toHalf(float value, DoubleUnaryOperator toInteger) {
        int exponent = Math.max(Math.getExponent(value), -14);
        int magnitude =
                ((exponent + 14) << 10) + (int) toInteger.applyAsDouble(Math.scalb(Math.abs(value), 10 - exponent));
        return (short) (Float.floatToRawIntBits(value) >>> 31 << 15 | magnitude);
    }

    private static double taylor(double r) {
        double sum = 1;
        for (int n = 14; n > 0; n--) {
            sum = 1 + sum * r / n;
        }
        return sum;
    }
}
