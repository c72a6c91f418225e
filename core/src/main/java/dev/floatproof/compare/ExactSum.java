package dev.floatproof.compare;

import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Reduction;
import java.math.BigDecimal;

/**
 * Sums and dot products with no rounding at all, in linear time. An infinite or NaN element, or arrays of different
 * lengths, are refused with an {@link IllegalArgumentException}.
 */
public final class ExactSum {
    private ExactSum() {}

    /** Returns the exact sum. */
    public static BigDecimal of(double[] terms) {
        return Reduction.sumOf(Numbers.of(terms)).exactValue();
    }

    /** Returns the exact sum. */
    public static BigDecimal of(float[] terms) {
        return Reduction.sumOf(Numbers.of(terms)).exactValue();
    }

    /** Returns the exact dot product. */
    public static BigDecimal ofProducts(double[] x, double[] y) {
        return Reduction.dotProductOf(Numbers.of(x), Numbers.of(y)).exactValue();
    }

    /** Returns the exact dot product. */
    public static BigDecimal ofProducts(float[] x, float[] y) {
        return Reduction.dotProductOf(Numbers.of(x), Numbers.of(y)).exactValue();
    }
}
