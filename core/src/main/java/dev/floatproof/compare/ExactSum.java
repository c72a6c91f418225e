package dev.floatproof.compare;

import dev.floatproof.compare.exact.Reduction;
import java.math.BigDecimal;

/**
 * Sums and dot products with no rounding at all, in linear time. An infinite or NaN element, or arrays of different
 * lengths, are refused with an {@link IllegalArgumentException}.
 */
public final class ExactSum {
    private ExactSum() {}

    /** Returns the exact sum. */
    public static BigDecimal of(double[] terms) {
        return Reduction.sumOf(terms).exactValue();
    }

    /** Returns the exact sum. */
    public static BigDecimal of(float[] terms) {
        return Reduction.sumOf(terms).exactValue();
    }

    /** Returns the exact dot product. */
    public static BigDecimal ofProducts(double[] x, double[] y) {
        return Reduction.dotProductOf(x, y).exactValue();
    }

    /** Returns the exact dot product. */
    public static BigDecimal ofProducts(float[] x, float[] y) {
        return Reduction.dotProductOf(x, y).exactValue();
    }
}
