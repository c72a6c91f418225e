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
        BigDecimal a = new BigDecimal(actual);
        BigDecimal e = new BigDecimal(expected);
        BigDecimal gap = a.subtract(e).abs();
        FloatValue rounded = format.round(e);
        return tolerance.absolutePart().stream().anyMatch(limit -> gap.compareTo(new BigDecimal(limit)) <= 0)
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
        Tolerance tolerance =
                switch (random.nextInt(6)) {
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
