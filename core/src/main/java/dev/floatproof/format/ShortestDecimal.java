package dev.floatproof.format;

import dev.floatproof.format.decimal.Decimals;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Finds the shortest decimal inside a value's rounding interval. JDK 17's own is sometimes longer. */
final class ShortestDecimal {
    private final BigDecimal exact;
    private final BigDecimal low;
    private final BigDecimal high;
    private final boolean endsIncluded;

    private ShortestDecimal(FloatValue positive) {
        BigInteger quarters = positive.significand().shiftLeft(2);
        int exponent = positive.ulpExponent() - 2;
        boolean closerBelow = positive.fraction().signum() == 0 && positive.biasedExponent() > 1;
        // One scale for all three, so that comparing them needs no rescaling.
        BigDecimal quarter = Decimals.powerOfTwo(exponent);
        exact = quarter.multiply(new BigDecimal(quarters));
        low = exact.subtract(closerBelow ? quarter : quarter.add(quarter));
        high = exact.add(quarter).add(quarter);
        endsIncluded = !positive.bits().testBit(0);
    }

    static BigDecimal of(FloatValue finiteNonzero) {
        BigDecimal shortest = new ShortestDecimal(finiteNonzero.abs()).search(finiteNonzero.format());
        return finiteNonzero.isNegative() ? shortest.negate() : shortest;
    }

    private BigDecimal search(FloatFormat format) {
        int tooFew = 0;
        int enough = format.precision() / 3 + 2;
        BigDecimal best = exact.round(new MathContext(enough, RoundingMode.HALF_EVEN));
        while (enough - tooFew > 1) {
            int digits = (tooFew + enough) / 2;
            BigDecimal candidate = withDigits(digits);
            if (candidate == null) {
                tooFew = digits;
            } else {
                enough = digits;
                best = candidate;
            }
        }
        return best.stripTrailingZeros();
    }

    private @Nullable BigDecimal withDigits(int digits) {
        BigDecimal nearest = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
        if (roundsBack(nearest)) {
            return nearest;
        }
        // The interval is wider above a power of two, so the farther decimal may still be inside.
        BigDecimal above = exact.round(new MathContext(digits, RoundingMode.UP));
        return roundsBack(above) ? above : null;
    }

    private boolean roundsBack(BigDecimal candidate) {
        int side = Math.min(candidate.compareTo(low), high.compareTo(candidate));
        return side > 0 || (side == 0 && endsIncluded);
    }
}
