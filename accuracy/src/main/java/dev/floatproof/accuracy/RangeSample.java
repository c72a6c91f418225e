package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A seeded sample of one range, by index: its ends and edge values, then each binade, then the range evenly. */
final class RangeSample {
    /** Farther from 1, a reference in decimal needs hundreds of digits, so each binade gets one input, at the end. */
    private static final int NEAR_BINADES = 64;

    private final Range range;
    private final long seed;
    private final double[] edges;
    private final double[] far;
    private final List<Range> binades = new ArrayList<>();
    private final long perBinade;
    private final long even;

    RangeSample(Range range, long samples, long seed, boolean isSlow) {
        this.range = range;
        this.seed = seed;
        FloatFormat format = range.format();
        edges = DoubleStream.concat(
                        DoubleStream.of(range.low(), range.high()),
                        format.edgeValues().stream()
                                .mapToDouble(edge -> edge.value().doubleValue()))
                .filter(value -> value >= range.low() && value <= range.high())
                .distinct()
                .sorted()
                .toArray();
        for (int exponent = format.minExponent() - format.fractionBits();
                exponent <= format.maxExponent();
                exponent++) {
            double bottom = Math.scalb(1.0, exponent);
            double top = range.valueAt(range.keyOf(2 * bottom) - 1);
            addOverlap(bottom, top);
            addOverlap(-top, -bottom);
        }
        binades.sort(Comparator.comparingDouble(Range::low));
        Predicate<Range> isThinned = binade ->
                isSlow && Math.abs(Math.getExponent(binade.low())) > NEAR_BINADES && format == FloatFormat.BINARY64;
        List<Range> thinned = binades.stream().filter(isThinned).toList();
        far = IntStream.range(0, thinned.size())
                .mapToDouble(i -> thinned.get(i).evenly(new SplittableRandom(seed + i).nextDouble()))
                .toArray();
        binades.removeIf(isThinned);
        perBinade = Math.max(1, samples / 3 / Math.max(binades.size(), 1));
        even = Math.max(samples - edges.length - far.length - perBinade * binades.size(), samples / 2);
    }

    long size() {
        return edges.length + perBinade * binades.size() + even + far.length;
    }

    int edgeCount() {
        return edges.length;
    }

    double at(long index) {
        if (index < edges.length) {
            return edges[(int) index];
        }
        if (index >= size() - far.length) {
            return far[(int) (size() - 1 - index)];
        }
        double jitter = new SplittableRandom(seed * 0x9E3779B97F4A7C15L + index).nextDouble();
        long inBinades = index - edges.length;
        if (inBinades < perBinade * binades.size()) {
            Range binade = binades.get((int) (inBinades / perBinade));
            long slot = inBinades % perBinade;
            // Its end nearer zero is a power of two.
            return slot == 1
                    ? binade.evenly(binade.low() < 0 ? 1 : 0)
                    : sometimesRound(binade.evenly(((double) slot + jitter) / (double) perBinade), index, binade);
        }
        return sometimesRound(
                range.evenly(((double) (inBinades - perBinade * binades.size()) + jitter) / (double) even),
                index,
                range);
    }

    /** Random values are never whole, yet code often has a branch for integers, halves or powers of ten. */
    private static double sometimesRound(double value, long index, Range within) {
        double rounded = switch ((int) (index % 23)) {
            case 0, 11 -> Math.rint(value);
            case 5 -> Math.floor(value) + 0.5;
            case 17 -> Math.copySign(StrictMath.pow(10, Math.rint(StrictMath.log10(Math.abs(value)))), value);
            default -> value;
        };
        return rounded != value
                        && Grid.of(within.format()).holds(rounded)
                        && rounded >= within.low()
                        && rounded <= within.high()
                ? rounded
                : value;
    }

    private void addOverlap(double low, double high) {
        if (low <= range.high() && high >= range.low()) {
            binades.add(new Range(range.format(), Math.max(low, range.low()), Math.min(high, range.high())));
        }
    }
}
