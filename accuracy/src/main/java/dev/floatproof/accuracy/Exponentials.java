package dev.floatproof.accuracy;

import static java.math.BigDecimal.ONE;

import ch.obermuhlner.math.big.BigDecimalMath;
import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The functions that come from big-math's exponential. */
final class Exponentials {

    /** Its exponential is far outside the doubles, so a larger argument changes no verdict. */
    private static final BigDecimal LIMIT = BigDecimal.valueOf(1000);

    private static final Map<MathContext, BigDecimal> LOGS_OF_TEN = new ConcurrentHashMap<>();

    private static final Map<MathContext, BigDecimal> LOGS_OF_TWO = new ConcurrentHashMap<>();

    private Exponentials() {}

    static BigDecimal exp(BigDecimal x, MathContext precision) {
        if (Series.isTiny(x)) {
            return Series.corrected(ONE.add(x), x, 2, 2, precision);
        }
        return BigDecimalMath.exp(x.min(LIMIT).max(LIMIT.negate()).round(Series.wider(precision, 5)), precision);
    }

    static BigDecimal expm1(BigDecimal x, MathContext precision) {
        return exp(x, beforeCancellation(x, precision)).subtract(ONE);
    }

    static BigDecimal log(BigDecimal x, MathContext precision) {
        return refineLog(x, StrictMath.log(x.doubleValue()), precision);
    }

    static BigDecimal log1p(BigDecimal x, MathContext precision) {
        return Series.isTiny(x)
                ? Series.corrected(x, x, 2, -2, precision)
                : refineLog(ONE.add(x), StrictMath.log1p(x.doubleValue()), precision);
    }

    static BigDecimal log10(BigDecimal x, MathContext precision) {
        return log(x, precision).divide(logOfTen(precision), precision);
    }

    static BigDecimal log2(BigDecimal x, MathContext precision) {
        return log(x, precision).divide(logOfTwo(precision), precision);
    }

    static BigDecimal exp2(BigDecimal x, MathContext precision) {
        MathContext wide = Series.wider(precision, 5);
        return exp(x.multiply(logOfTwo(wide), wide), precision);
    }

    /** Takes a number of any size, where {@link #log} takes only those that a double holds. */
    static BigDecimal wideLog(BigDecimal x, MathContext precision) {
        int decades = (int) Decimals.exponent(x);
        return log(x.scaleByPowerOfTen(-decades), precision)
                .add(logOfTen(precision).multiply(BigDecimal.valueOf(decades)));
    }

    static BigDecimal asinh(BigDecimal x, MathContext precision) {
        if (Series.isTiny(x)) {
            return Series.corrected(x, x, 3, -6, precision);
        }
        MathContext wide = beforeCancellation(x, Series.wider(precision, 3));
        BigDecimal sum = x.abs().add(Roots.sqrt(x.multiply(x, wide).add(ONE, wide), wide));
        return wideLog(sum, wide).multiply(BigDecimal.valueOf(x.signum()), precision);
    }

    static BigDecimal acosh(BigDecimal x, MathContext precision) {
        MathContext wide = Series.wider(precision, 12);
        return wideLog(x.add(Roots.sqrt(x.multiply(x).subtract(ONE), wide)), wide)
                .round(precision);
    }

    static BigDecimal atanh(BigDecimal x, MathContext precision) {
        if (Series.isTiny(x)) {
            return Series.corrected(x, x, 3, 3, precision);
        }
        MathContext wide = beforeCancellation(x, precision);
        return log(ONE.add(x).divide(ONE.subtract(x), wide), wide).divide(BigDecimal.TWO, precision);
    }

    static BigDecimal sinh(BigDecimal x, MathContext precision) {
        if (Series.isTiny(x)) {
            return Series.corrected(x, x, 3, 6, precision);
        }
        MathContext wide = beforeCancellation(x, precision);
        BigDecimal rising = exp(x, wide);
        return rising.subtract(ONE.divide(rising, wide)).divide(BigDecimal.TWO, precision);
    }

    static BigDecimal cosh(BigDecimal x, MathContext precision) {
        if (Series.isTiny(x)) {
            return Series.corrected(ONE, x, 2, 2, precision);
        }
        BigDecimal rising = exp(x, precision);
        return rising.add(ONE.divide(rising, precision)).divide(BigDecimal.TWO, precision);
    }

    static BigDecimal tanh(BigDecimal x, MathContext precision) {
        if (Series.isTiny(x)) {
            return Series.corrected(x, x, 3, -3, precision);
        }
        MathContext wide = beforeCancellation(x, precision);
        BigDecimal magnitude = ONE.subtract(BigDecimal.TWO.divide(
                exp(x.abs().multiply(BigDecimal.TWO), wide).add(ONE), wide));
        return x.signum() < 0 ? magnitude.negate() : magnitude;
    }

    /** For a negative base the exponent is an integer. */
    static BigDecimal pow(BigDecimal base, BigDecimal exponent, MathContext precision) {
        MathContext wide = Series.wider(precision, 5);
        BigDecimal magnitude = exp(log(base.abs(), wide).multiply(exponent, wide), precision);
        return base.signum() < 0 && exponent.toBigInteger().testBit(0) ? magnitude.negate() : magnitude;
    }

    /** log(x) = guess + log(x / e^guess), whose series is short: one exponential where Newton's method needs several. */
    private static BigDecimal refineLog(BigDecimal x, double guess, MathContext precision) {
        BigDecimal start = BigDecimal.valueOf(guess);
        MathContext wide = beforeCancellation(start, precision);
        return start.add(Series.alternating(x.divide(exp(start, wide), wide).subtract(ONE), 1, precision), precision);
    }

    private static MathContext beforeCancellation(BigDecimal x, MathContext precision) {
        return Series.wider(precision, (int) Math.min(Math.max(2 - Decimals.exponent(x), 2), Series.CANCELLED_DIGITS));
    }

    private static BigDecimal logOfTwo(MathContext precision) {
        return LOGS_OF_TWO.computeIfAbsent(precision, digits -> log(BigDecimal.TWO, digits));
    }

    private static BigDecimal logOfTen(MathContext precision) {
        return LOGS_OF_TEN.computeIfAbsent(precision, digits -> log(BigDecimal.TEN, digits));
    }
}
