package dev.floatproof.accuracy;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A seeded sample of one or two ranges. Of two, every pair of edge values comes first. */
final class SampledInputs implements Inputs {

    private final List<Range> ranges;
    private final long seed;
    private final RangeSample first;
    private final @Nullable RangeSample second;
    private final BigInteger stride;

    SampledInputs(List<Range> ranges, long samples, long seed) {
        this.ranges = ranges;
        this.seed = seed;
        first = new RangeSample(ranges.get(0), samples, seed);
        second = ranges.size() == 1 ? null : new RangeSample(ranges.get(1), samples, ~seed);
        stride = second == null ? BigInteger.ONE : strideFor(second.size());
    }

    @Override
    public long batches() {
        return second == null
                ? first.size()
                : (long) first.edgeCount() * second.edgeCount() + Math.max(first.size(), second.size());
    }

    @Override
    public int fill(long batch, double[] xs, double[] ys) {
        if (second == null) {
            xs[0] = first.at(batch);
            return 1;
        }
        long index = batch - (long) first.edgeCount() * second.edgeCount();
        xs[0] = first.at(index < 0 ? batch / second.edgeCount() : index % first.size());
        ys[0] = second.at(
                index < 0
                        ? batch % second.edgeCount()
                        : stride.multiply(BigInteger.valueOf(index))
                                .mod(BigInteger.valueOf(second.size()))
                                .longValue());
        return 1;
    }

    @Override
    public Range range() {
        return ranges.get(0);
    }

    @Override
    public String describe(long count) {
        return "a sample of " + count + " in "
                + ranges.stream().map(Range::toString).collect(Collectors.joining(" x ")) + " (seed " + seed
                + ") and a search around the worst; others may be worse";
    }

    @Override
    public List<Range> sampledRanges() {
        return ranges;
    }

    /** Visits every index once, and is near the golden section so that neighbours land far apart. */
    private static BigInteger strideFor(long size) {
        BigInteger stride = BigInteger.valueOf((long) ((double) size * 0.6180339887));
        while (!stride.gcd(BigInteger.valueOf(size)).equals(BigInteger.ONE)) {
            stride = stride.add(BigInteger.ONE);
        }
        return stride;
    }
}
