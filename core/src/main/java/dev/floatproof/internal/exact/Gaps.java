package dev.floatproof.internal.exact;

import java.math.BigDecimal;

/**
 * The inequalities of closeness for finite doubles, decided over the reals.
 *
 * <p>Rounding is monotonic, so two rounded results that differ are in the order of their exact values. Where they are
 * equal, their rounding errors decide, and those can be computed exactly.
 */
public final class Gaps {
    /** Below this, the rounding error of a product could itself underflow. */
    private static final double TINY = 0x1p-800;

    private static final double LIFT = 0x1p600;

    private Gaps() {}

    /** Returns whether {@code |a - b| <= limit}. */
    public static boolean withinAbsolute(double a, double b, double limit) {
        double gap = Math.abs(a - b);
        if (gap != limit) {
            return gap < limit;
        }
        double larger = Math.max(Math.abs(a), Math.abs(b));
        double smaller = Math.min(Math.abs(a), Math.abs(b));
        return sumError(larger, (a < 0) == (b < 0) ? -smaller : smaller) <= 0;
    }

    /** Returns whether {@code |a - b| <= ratio * max(|a|, |b|)}, for a ratio below 1. */
    public static boolean withinRelative(double a, double b, double ratio) {
        double gap = Math.abs(a - b);
        double larger = Math.max(Math.abs(a), Math.abs(b));
        double limit = ratio * larger;
        if (gap != limit) {
            return gap < limit;
        }
        if (gap == 0) {
            return true;
        }
        if (larger < TINY) {
            return withinRelative(a * LIFT, b * LIFT, ratio);
        }
        double smaller = Math.min(Math.abs(a), Math.abs(b));
        return (a < 0) == (b < 0) && sumError(larger, -smaller) <= Math.fma(ratio, larger, -limit);
    }

    /** Returns whether {@code |a - b + k * period| <= limit} for some whole {@code k}. */
    public static boolean withinModulo(double a, double b, double limit, double period) {
        double excess = modulo(a, b, period) - limit;
        return Math.abs(excess) > 2 * Math.ulp(period)
                ? excess < 0
                : Reals.difference(new BigDecimal(a), new BigDecimal(b), period)
                                .abs()
                                .compareTo(new BigDecimal(limit))
                        <= 0;
    }

    /** Returns the least {@code |a - b + k * period|}, to within a ULP of the period. The remainders are exact. */
    public static double modulo(double a, double b, double period) {
        double gap = Math.abs(Math.IEEEremainder(a, period) - Math.IEEEremainder(b, period));
        return Math.min(gap, period - gap);
    }

    /** Dekker's Fast2Sum: the exact sum minus the rounded one. */
    private static double sumError(double larger, double smaller) {
        return smaller - ((larger + smaller) - larger);
    }
}
