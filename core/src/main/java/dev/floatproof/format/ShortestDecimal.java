package dev.floatproof.format;

import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Finds the shortest decimal inside a value's rounding interval, in any format. */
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
        BigDecimal shortest =
                new ShortestDecimal(finiteNonzero.abs()).shortest().stripTrailingZeros();
        return finiteNonzero.isNegative() ? shortest.negate() : shortest;
    }

    /** The interval holds a multiple of the greatest power of ten within its width, and at most one of the next power. */
    private BigDecimal shortest() {
        int scale = (int) -Decimals.exponent(high.subtract(low));
        BigDecimal nearest = exact.setScale(scale, RoundingMode.HALF_EVEN);
        // The interval is narrower below a power of two, so the nearer decimal may be outside.
        BigDecimal fine = roundsBack(nearest) ? nearest : exact.setScale(scale, RoundingMode.UP);
        // Of 9 and 10, neither is shorter.
        if (fine.precision() == 1) {
            return fine;
        }
        BigDecimal coarse = high.setScale(scale - 1, RoundingMode.DOWN);
        return roundsBack(coarse) ? coarse : fine;
    }

    private boolean roundsBack(BigDecimal candidate) {
        int side = Math.min(candidate.compareTo(low), high.compareTo(candidate));
        return side > 0 || (side == 0 && endsIncluded);
    }
}
