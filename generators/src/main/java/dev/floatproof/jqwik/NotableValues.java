package dev.floatproof.jqwik;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The fixed values of one format that {@link ValueKind} picks from, worked out once. */
record NotableValues(
        FloatFormat format,
        List<FloatValue> specials,
        List<FloatValue> edges,
        List<FloatValue> landmarks,
        List<FloatFormat> narrower,
        Map<Integer, FloatValue> powersOfTen) {
    private static final Map<FloatFormat, NotableValues> BY_FORMAT = new ConcurrentHashMap<>();

    /** How many magnitudes {@link #extremeExponent} tells apart. */
    static final int EXTREMES = 10;

    static NotableValues of(FloatFormat format) {
        return BY_FORMAT.computeIfAbsent(format, NotableValues::build);
    }

    static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** How many powers of ten the format reaches on either side of one. */
    int decades() {
        return (format.maxExponent() + 1) * 30_103 / 100_000;
    }

    /** Returns, for a number from 0 up to 1, a binade where a value, its square or its cube leaves the format. */
    int extremeExponent(double share) {
        int top = format.maxExponent();
        int bottom = format.minExponent();
        return switch ((int) (share * EXTREMES)) {
            case 0, 1 -> top;
            case 2 -> bottom;
            case 3 -> bottom - format.fractionBits() / 2;
            case 4 -> top / 2 + 1;
            case 5 -> bottom / 2;
            case 6 -> (bottom - format.fractionBits()) / 2;
            case 7 -> top * 3 / 4;
            case 8 -> bottom * 3 / 4;
            default -> (share * EXTREMES % 1 < 0.5 ? top : bottom) / 3;
        };
    }

    FloatValue powerOfTen(int exponent) {
        return powersOfTen.computeIfAbsent(exponent, power -> format.round(BigDecimal.ONE.scaleByPowerOfTen(power)));
    }

    private static NotableValues build(FloatFormat format) {
        List<FloatValue> edges = format.edgeValues().stream()
                .map(edge -> edge.value().abs())
                .distinct()
                .toList();
        FloatValue zero = format.round(0);
        List<FloatValue> specials = Stream.concat(
                        Stream.of(zero, zero, format.round(1), format.round(1)),
                        edges.stream().limit(6))
                .toList();
        List<FloatFormat> narrower = Arrays.stream(FloatFormat.values())
                .filter(other -> other.width() < format.width())
                .toList();
        // The common targets of a conversion count twice.
        List<FloatFormat> targets = Stream.concat(
                        narrower.stream(), narrower.stream().filter(other -> other.width() > Byte.SIZE))
                .toList();
        Stream<FloatValue> limits = Stream.concat(
                        narrower.stream().filter(other -> other.width() > Byte.SIZE), narrower.stream())
                .flatMap(other -> limitsOf(other).map(format::round));
        List<FloatValue> landmarks = Stream.concat(limits, landmarksOf(format).mapToObj(format::round))
                .filter(value -> value.isFinite() && !value.isZero())
                .toList();
        return new NotableValues(format, specials, edges, landmarks, targets, new ConcurrentHashMap<>());
    }

    /** Where conversion to a format saturates, overflows, goes subnormal and underflows. */
    private static Stream<BigDecimal> limitsOf(FloatFormat format) {
        BigDecimal half = new BigDecimal("0.5");
        BigDecimal max = format.maxValue().exactValue();
        BigDecimal min = format.minValue().exactValue();
        return Stream.of(
                max,
                max.add(format.maxValue().ulp().multiply(half)),
                format.minNormal().exactValue(),
                min.multiply(half));
    }

    private static DoubleStream landmarksOf(FloatFormat format) {
        DoubleStream squaringAndExp = Stream.of(format.maxValue(), format.minNormal(), format.minValue())
                .mapToDouble(FloatValue::doubleValue)
                .flatMap(limit -> DoubleStream.of(
                        Math.sqrt(limit),
                        Math.abs(StrictMath.log(limit)),
                        StrictMath.cbrt(limit),
                        limit / 2,
                        1 / limit));
        DoubleStream constants = DoubleStream.of(
                Math.E,
                StrictMath.log(2),
                Math.sqrt(2),
                Math.sqrt(0.5),
                1.0 / 3,
                2.0 / 3,
                60,
                90,
                180,
                360,
                Math.sqrt(format.machineEpsilon()),
                format.unitRoundoff());
        return DoubleStream.concat(squaringAndExp, constants);
    }
}
