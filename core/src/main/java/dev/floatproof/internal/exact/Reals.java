package dev.floatproof.internal.exact;

import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;

/** Differences of decimals, in a time that their exponents do not affect. */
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

    private static BigDecimal beside(BigDecimal term, BigDecimal other) {
        long lastPlace = (long) other.scale() + GUARD_PLACES;
        return Decimals.exponent(term) < -lastPlace ? BigDecimal.valueOf(term.signum(), (int) lastPlace) : term;
    }
}
