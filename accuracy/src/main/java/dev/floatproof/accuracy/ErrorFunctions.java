package dev.floatproof.accuracy;

import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The error function and its complement. Each is 1 or 2 less a small number exactly, so it lies on the right side. */
final class ErrorFunctions {

    /** The series is quicker below this, and the continued fraction above. */
    private static final BigDecimal CROSSOVER = BigDecimal.valueOf(5);

    /** What subtracting from 1 costs at the crossover, with some to spare. */
    private static final int CANCELLED_DIGITS = 15;

    /** Its complement is far below the doubles, so a larger argument changes no verdict. */
    private static final BigDecimal LIMIT = BigDecimal.valueOf(31);

    private static final Map<MathContext, BigDecimal> ROOTS_OF_PI = new ConcurrentHashMap<>();

    private ErrorFunctions() {}

    static BigDecimal erf(BigDecimal x, MathContext precision) {
        if (x.signum() < 0) {
            return erf(x.negate(), precision).negate();
        }
        return x.compareTo(CROSSOVER) < 0
                ? series(x, precision)
                : BigDecimal.ONE.subtract(tail(x.min(LIMIT), precision));
    }

    static BigDecimal erfc(BigDecimal x, MathContext precision) {
        if (x.abs().compareTo(CROSSOVER) < 0) {
            return BigDecimal.ONE.subtract(erf(x, Series.wider(precision, CANCELLED_DIGITS)));
        }
        BigDecimal tail = tail(x.abs().min(LIMIT), precision);
        return x.signum() > 0 ? tail : BigDecimal.TWO.subtract(tail);
    }

    /** Sums 2^n x^(2n+1) / (2n+1)!!, whose terms are all positive. */
    private static BigDecimal series(BigDecimal x, MathContext precision) {
        MathContext wide = Series.wider(precision, 3);
        BigDecimal ratio = x.multiply(x, wide).multiply(BigDecimal.TWO);
        BigDecimal term = x.round(wide);
        BigDecimal sum = term;
        for (int odd = 3; Decimals.exponent(term) > Decimals.exponent(sum) - wide.getPrecision(); odd += 2) {
            term = term.multiply(ratio).divide(BigDecimal.valueOf(odd), wide);
            sum = sum.add(term, wide);
        }
        return sum.multiply(BigDecimal.TWO).multiply(gaussian(x, wide), precision);
    }

    /** Laplace's continued fraction, whose error after n levels is about exp(-2x sqrt(2n)). */
    private static BigDecimal tail(BigDecimal x, MathContext precision) {
        MathContext wide = Series.wider(precision, 3);
        double reach = wide.getPrecision() * Math.log(10) / x.doubleValue();
        BigDecimal fraction = x;
        for (int level = (int) (reach * reach / 8) + wide.getPrecision(); level > 0; level--) {
            fraction = x.add(BigDecimal.valueOf(5L * level, 1).divide(fraction, wide), wide);
        }
        return gaussian(x, wide).divide(fraction, precision);
    }

    /** Returns exp(-x^2) / sqrt(pi). */
    private static BigDecimal gaussian(BigDecimal x, MathContext precision) {
        return Exponentials.exp(x.multiply(x, Series.wider(precision, 4)).negate(), precision)
                .divide(
                        ROOTS_OF_PI.computeIfAbsent(precision, digits -> Roots.sqrt(Angles.pi(digits), digits)),
                        precision);
    }
}
