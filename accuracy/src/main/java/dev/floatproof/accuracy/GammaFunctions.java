package dev.floatproof.accuracy;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Gamma and its kin, away from their poles: Stirling's series after a shift upward, and reflection below zero. */
final class GammaFunctions {
    private static final BigDecimal HALF = new BigDecimal("0.5");
    private static final BigDecimal EULER = new BigDecimal("0.57721566490153286060651209008240243104215933593992");
    private static final BigDecimal LAST_FINITE_FACTORIAL = BigDecimal.valueOf(171);

    /** What the shift and the double nearest to a root cancel. */
    private static final int CANCELLED_DIGITS = 22;

    private static final Map<MathContext, Stirling> SERIES = new ConcurrentHashMap<>();

    /**
     * The constants for one precision. From {@code start}, which is 0.6 for each digit, as many terms are enough.
     *
     * @param terms the Bernoulli numbers B(2k) / 2k
     */
    private record Stirling(BigDecimal start, List<BigDecimal> terms, BigDecimal logOfRootOfTwoPi) {
        static Stirling at(MathContext precision) {
            int count = precision.getPrecision() * 3 / 5 + 1;
            // The tangent numbers, by Knuth and Buckholtz's recurrence, give Bernoulli's with one division each.
            BigInteger[] tangents = new BigInteger[count + 1];
            for (int k = 1; k <= count; k++) {
                tangents[k] = k == 1 ? BigInteger.ONE : tangents[k - 1].multiply(BigInteger.valueOf(k - 1L));
            }
            List<BigDecimal> terms = new ArrayList<>();
            for (int k = 1; k <= count; k++) {
                for (int j = k; k > 1 && j <= count; j++) {
                    tangents[j] = tangents[j - 1]
                            .multiply(BigInteger.valueOf(j - k))
                            .add(tangents[j].multiply(BigInteger.valueOf(j - k + 2L)));
                }
                BigInteger power = BigInteger.ONE.shiftLeft(2 * k);
                terms.add(new BigDecimal(k % 2 == 1 ? tangents[k] : tangents[k].negate())
                        .divide(new BigDecimal(power.multiply(power.subtract(BigInteger.ONE))), precision));
            }
            BigDecimal twoPi = Angles.pi(precision).divide(HALF, precision);
            return new Stirling(
                    BigDecimal.valueOf(count),
                    terms,
                    Exponentials.log(twoPi, precision).multiply(HALF));
        }

        /** Sums B(2k) / (2k z^2k), each also over 2k - 1 for the logarithm. */
        BigDecimal sum(BigDecimal z, boolean isForLogarithm, MathContext precision) {
            BigDecimal ratio = BigDecimal.ONE.divide(z.multiply(z, precision), precision);
            BigDecimal sum = BigDecimal.ZERO;
            for (int k = terms.size(); k > 0; k--) {
                BigDecimal term = terms.get(k - 1);
                sum = sum.add(isForLogarithm ? term.divide(BigDecimal.valueOf(2L * k - 1), precision) : term, precision)
                        .multiply(ratio, precision);
            }
            return sum;
        }
    }

    private GammaFunctions() {}

    static BigDecimal gamma(BigDecimal x, MathContext precision) {
        if (Series.isTiny(x)) {
            return reciprocalOfTiny(x).subtract(EULER);
        }
        BigDecimal floor = x.setScale(0, RoundingMode.FLOOR);
        if (floor.compareTo(x) == 0 && x.compareTo(LAST_FINITE_FACTORIAL) <= 0) {
            return BigDecimalMath.factorial(x.intValue() - 1);
        }
        BigDecimal magnitude = Exponentials.exp(logGamma(x, precision), precision);
        return x.signum() < 0 && floor.toBigInteger().testBit(0) ? magnitude.negate() : magnitude;
    }

    /** Returns the logarithm of gamma's magnitude, with some digits more than are asked for. */
    static BigDecimal logGamma(BigDecimal x, MathContext precision) {
        MathContext wide = Series.wider(precision, CANCELLED_DIGITS);
        if (x.signum() < 0) {
            BigDecimal sine = Angles.sin(angleFromInteger(x, wide), wide).abs();
            return Exponentials.wideLog(Angles.pi(wide).divide(sine, wide), wide)
                    .subtract(logGamma(BigDecimal.ONE.subtract(x), precision), wide);
        }
        if (x.compareTo(BigDecimal.ONE) == 0 || x.compareTo(BigDecimal.TWO) == 0) {
            return BigDecimal.ZERO;
        }
        Stirling series = SERIES.computeIfAbsent(wide, Stirling::at);
        BigDecimal z = x.round(wide);
        BigDecimal product = BigDecimal.ONE;
        for (; z.compareTo(series.start()) < 0; z = z.add(BigDecimal.ONE, wide)) {
            product = product.multiply(z, wide);
        }
        return z.subtract(HALF, wide)
                .multiply(Exponentials.wideLog(z, wide), wide)
                .subtract(z, wide)
                .add(series.logOfRootOfTwoPi(), wide)
                .add(series.sum(z, true, wide).multiply(z), wide)
                .subtract(Exponentials.wideLog(product, wide), wide);
    }

    static BigDecimal digamma(BigDecimal x, MathContext precision) {
        if (Series.isTiny(x)) {
            return reciprocalOfTiny(x).add(EULER).negate();
        }
        MathContext wide = Series.wider(precision, CANCELLED_DIGITS);
        if (x.signum() < 0) {
            BigDecimal angle = angleFromInteger(x, wide);
            return digamma(BigDecimal.ONE.subtract(x), precision)
                    .subtract(
                            Angles.pi(wide).multiply(Angles.cos(angle, wide)).divide(Angles.sin(angle, wide), wide),
                            wide);
        }
        Stirling series = SERIES.computeIfAbsent(wide, Stirling::at);
        BigDecimal z = x.round(wide);
        BigDecimal passed = BigDecimal.ZERO;
        for (; z.compareTo(series.start()) < 0; z = z.add(BigDecimal.ONE, wide)) {
            passed = passed.add(BigDecimal.ONE.divide(z, wide), wide);
        }
        return Exponentials.wideLog(z, wide)
                .subtract(HALF.divide(z, wide), wide)
                .subtract(series.sum(z, false, wide), wide)
                .subtract(passed, wide);
    }

    /** Exact where it is a double, so that the constant after it decides the side. */
    private static BigDecimal reciprocalOfTiny(BigDecimal x) {
        return BigDecimal.ONE.divide(x, new MathContext(400));
    }

    private static BigDecimal angleFromInteger(BigDecimal x, MathContext precision) {
        return x.subtract(x.setScale(0, RoundingMode.HALF_EVEN)).multiply(Angles.pi(precision), precision);
    }
}
