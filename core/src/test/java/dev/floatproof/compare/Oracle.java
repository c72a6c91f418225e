package dev.floatproof.compare;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;

/** The rule of closeness, written again in the plainest way, and pairs that lie on its boundary. */
public final class Oracle {
    private Oracle() {}

    public record Case(FloatFormat format, double actual, double expected, Tolerance tolerance) {
        public boolean isClose() {
            return Oracle.isClose(format, actual, expected, tolerance);
        }
    }

    static boolean isClose(FloatFormat format, double actual, double expected, Tolerance tolerance) {
        if (Double.isNaN(actual) || Double.isNaN(expected)) {
            return tolerance.acceptsBothNaN() && Double.isNaN(actual) && Double.isNaN(expected);
        }
        if (Double.isInfinite(actual) || Double.isInfinite(expected)) {
            return actual == expected;
        }
        if (tolerance.hasSignedZeros() && actual == 0 && expected == 0 && 1 / actual != 1 / expected) {
            return false;
        }
        return isClose(format, new BigDecimal(actual), new BigDecimal(expected), tolerance);
    }

    static boolean isClose(FloatFormat format, BigDecimal a, BigDecimal e, Tolerance tolerance) {
        BigDecimal gap = a.subtract(e).abs();
        BigDecimal wrapped =
                tolerance.period().isPresent() ? wrapped(gap, tolerance.period().getAsDouble()) : gap;
        FloatValue rounded = format.round(e);
        return tolerance.absolutePart().stream().anyMatch(limit -> wrapped.compareTo(new BigDecimal(limit)) <= 0)
                || (rounded.isFinite()
                        && tolerance.ulpErrorPart().stream()
                                .anyMatch(error -> gap.compareTo(new BigDecimal(error).multiply(ulp(format, e))) <= 0))
                || tolerance.relativePart().stream()
                        .anyMatch(ratio -> gap.compareTo(
                                        new BigDecimal(ratio).multiply(a.abs().max(e.abs())))
                                <= 0)
                || (rounded.isFinite()
                        && tolerance.ulpsPart().stream()
                                .anyMatch(steps -> rounded.ordinal()
                                                .subtract(format.round(a).ordinal())
                                                .abs()
                                                .compareTo(BigInteger.valueOf(steps))
                                        <= 0));
    }

    private static BigDecimal wrapped(BigDecimal gap, double period) {
        BigDecimal rest = gap.remainder(new BigDecimal(period));
        return rest.min(new BigDecimal(period).subtract(rest));
    }

    static BigDecimal ulp(FloatFormat format, BigDecimal real) {
        int exponent = Math.min(Math.getExponent(real.doubleValue()), Double.MAX_EXPONENT);
        exponent -= new BigDecimal(Math.scalb(1.0, exponent)).compareTo(real.abs()) > 0 ? 1 : 0;
        return new BigDecimal(Math.scalb(1.0, Math.max(exponent, format.minExponent()) - format.fractionBits()));
    }

    /** The expected value is of {@code expectedFormat}, and each part of the tolerance is on or beside the gap. */
    public static Case borderline(Random random, FloatFormat format, FloatFormat expectedFormat) {
        FloatValue value = pick(random, format);
        double actual = value.doubleValue();
        double expected = expectedFormat
                .round(
                        switch (random.nextInt(5)) {
                            case 0 -> pick(random, format).doubleValue();
                            case 1 -> actual * (random.nextDouble() * 4 - 1);
                            default ->
                                value.isFinite()
                                        ? actual + value.ulp().doubleValue() * (random.nextInt(41) - 20) / 4
                                        : actual;
                        })
                .doubleValue();
        double gap = Math.abs(actual - expected);
        double ratio = gap / Math.max(Math.abs(actual), Math.abs(expected));
        FloatValue rounded = format.round(expected);
        long steps = value.isNaN() || rounded.isNaN()
                ? 3
                : Ulps.distance(value, rounded)
                        .min(BigInteger.valueOf(Long.MAX_VALUE - 1))
                        .longValue();

        long ulps = Math.max(0, steps + random.nextInt(3) - 1);
        double relative = Math.min(nudge(random, ratio < 1 ? ratio : 1), Math.nextDown(1.0));
        double absolute = Math.min(nudge(random, Double.isFinite(gap) ? gap : Double.MAX_VALUE), Double.MAX_VALUE);
        boolean finite = Double.isFinite(gap);
        double error = Math.min(
                nudge(
                        random,
                        finite ? gap / ulp(format, new BigDecimal(expected)).doubleValue() : 1),
                0x1p52);
        double period = Math.min(
                Math.max(finite ? gap / (1 + random.nextInt(3)) * (1 + random.nextGaussian() / 20) : 1, 1e-300), 1e300);
        double wrapped = finite
                ? wrapped(
                                new BigDecimal(actual)
                                        .subtract(new BigDecimal(expected))
                                        .abs(),
                                period)
                        .doubleValue()
                : 0;
        Tolerance tolerance = switch (random.nextInt(11)) {
            case 6, 7 -> Tolerance.ulpError(error);
            case 8 -> Tolerance.ulpError(error).orUlps(ulps / 2).orAbsolute(absolute / 2);
            case 9 ->
                Tolerance.absolute(Math.min(nudge(random, wrapped), period * 0.49))
                        .modulo(period);
            case 10 -> Tolerance.ulps(ulps).orAbsolute(absolute).orBothNaN().withSignedZeros();
            case 0 -> Tolerance.ulps(ulps);
            case 1 -> Tolerance.relative(relative);
            case 2 -> Tolerance.absolute(absolute);
            case 3 -> Tolerance.relative(relative).orAbsolute(absolute);
            case 4 -> Tolerance.ulps(ulps).orAbsolute(absolute);
            default -> Tolerance.ulps(ulps).orRelative(relative).orBothNaN();
        };
        return new Case(format, actual, expected, tolerance);
    }

    private static FloatValue pick(Random random, FloatFormat format) {
        return switch (random.nextInt(5)) {
            case 0 ->
                format.edgeValues()
                        .get(random.nextInt(format.edgeValues().size()))
                        .value();
            case 1 -> format.fromBits(random.nextInt(40));
            case 2 ->
                format.round(Math.scalb(
                        random.nextBoolean() ? 1.0 : -1.0, random.nextInt(format.minExponent(), format.maxExponent())));
            default -> format.fromBits(new BigInteger(format.width(), random));
        };
    }

    private static double nudge(Random random, double limit) {
        return switch (random.nextInt(6)) {
            case 0 -> Math.max(0, Math.nextDown(limit));
            case 1 -> Math.nextUp(limit);
            case 2 -> limit * 0.7;
            case 3 -> limit * 2.5;
            default -> limit;
        };
    }
}
