package dev.floatproof.accuracy;

import static java.math.BigDecimal.ONE;

import ch.obermuhlner.math.big.BigDecimalMath;
import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The circular functions. big-math sees only arguments already reduced to within an eighth of a turn. */
final class Angles {
    private static final BigDecimal HALF = new BigDecimal("0.5");

    /** No double is within 1e-19 of a multiple of pi/2, so reduction loses fewer digits than this. */
    private static final int REDUCTION_DIGITS = 25;

    /** Enough to reduce the largest double at the highest precision that is tried. */
    private static final BigDecimal QUARTER_TURN =
            BigDecimalMath.pi(new MathContext(1000)).multiply(HALF);

    /** More than any double has, so that a quotient which is a double comes out exactly. */
    private static final MathContext WHOLE_DOUBLE = new MathContext(800);

    private Angles() {}

    static BigDecimal pi(MathContext precision) {
        return QUARTER_TURN.add(QUARTER_TURN, precision);
    }

    static BigDecimal sin(BigDecimal x, MathContext precision) {
        return shiftedSine(x, 0, precision);
    }

    static BigDecimal cos(BigDecimal x, MathContext precision) {
        return shiftedSine(x, 1, precision);
    }

    static BigDecimal tan(BigDecimal x, MathContext precision) {
        return Series.isTiny(x)
                ? Series.corrected(x, x, 3, 3, precision)
                : sin(x, precision).divide(cos(x, precision), precision);
    }

    static BigDecimal asin(BigDecimal x, MathContext precision) {
        return Series.isTiny(x)
                ? Series.corrected(x, x, 3, 6, precision)
                : atan2(x, otherSide(x, precision), precision);
    }

    static BigDecimal acos(BigDecimal x, MathContext precision) {
        return atan2(otherSide(x, precision), x, precision);
    }

    /** Turns the point back by a guess at its angle; the angle left is so small that its series is short. */
    static BigDecimal atan2(BigDecimal y, BigDecimal x, MathContext precision) {
        if (x.signum() > 0 && Series.isTiny(y.divide(x, MathContext.DECIMAL32))) {
            BigDecimal slope = y.divide(x, WHOLE_DOUBLE);
            return Series.corrected(slope, slope, 3, -3, precision);
        }
        BigDecimal guess = BigDecimal.valueOf(StrictMath.atan2(y.doubleValue(), x.doubleValue()));
        MathContext wide = Series.wider(precision, 2);
        BigDecimal sine = sin(guess, wide);
        BigDecimal cosine = cos(guess, wide);
        BigDecimal across = y.multiply(cosine, wide).subtract(x.multiply(sine, wide), wide);
        BigDecimal along = x.multiply(cosine, wide).add(y.multiply(sine, wide), wide);
        return guess.add(Series.alternating(across.divide(along, wide), 2, precision), precision);
    }

    static BigDecimal eighthsOfATurn(long count) {
        return QUARTER_TURN.multiply(HALF).multiply(BigDecimal.valueOf(count), new MathContext(60));
    }

    private static BigDecimal otherSide(BigDecimal x, MathContext precision) {
        return Roots.sqrt(ONE.subtract(x.multiply(x)), Series.wider(precision, 2));
    }

    /** Returns sin(x + quarters * pi/2). */
    private static BigDecimal shiftedSine(BigDecimal x, int quarters, MathContext precision) {
        if (Series.isTiny(x)) {
            return quarters == 0
                    ? Series.corrected(x, x, 3, -6, precision)
                    : Series.corrected(ONE, x, 2, -2, precision);
        }
        BigDecimal quarter =
                QUARTER_TURN.round(Series.wider(precision, (int) Math.max(Decimals.exponent(x), 0) + REDUCTION_DIGITS));
        BigDecimal whole = x.divide(quarter, 0, RoundingMode.HALF_EVEN);
        BigDecimal rest = x.subtract(whole.multiply(quarter), Series.wider(precision, 2));
        int quadrant = (whole.toBigInteger().intValue() + quarters) & 3;
        // big-math stops its series at an absolute error, so a small sine needs more digits.
        BigDecimal value = quadrant % 2 == 0
                ? BigDecimalMath.sin(rest, Series.wider(precision, (int) Math.max(-Decimals.exponent(rest), 0)))
                : BigDecimalMath.cos(rest, precision);
        return quadrant < 2 ? value : value.negate();
    }
}
