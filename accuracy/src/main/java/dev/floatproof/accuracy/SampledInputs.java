package dev.floatproof.accuracy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A seeded sample of a range for each argument. Of several, every combination of edge values comes first. */
final class SampledInputs implements Inputs {
    /** Shares of a sample by which to step through it, so irrational that neighbours land far apart. */
    private static final double[] STRIDES = {0, 0.6180339887, 0.4142135624};

    private final List<Range> ranges;
    private final long seed;
    private final boolean isSlow;
    private final RangeSample[] samples;
    private final long[] strides;
    private final long edgeCombinations;

    SampledInputs(List<Range> ranges, long size, long seed, boolean isSlow) {
        this.ranges = ranges;
        this.seed = seed;
        this.isSlow = isSlow;
        long[] seeds = {seed, ~seed, seed ^ Long.MIN_VALUE};
        samples = IntStream.range(0, ranges.size())
                .mapToObj(i -> new RangeSample(ranges.get(i), size, seeds[i], isSlow))
                .toArray(RangeSample[]::new);
        strides = IntStream.range(0, samples.length)
                .mapToLong(i -> strideFor(samples[i].size(), STRIDES[i]))
                .toArray();
        edgeCombinations = samples.length == 1
                ? 0
                : Arrays.stream(samples).mapToLong(RangeSample::edgeCount).reduce(1, (a, b) -> a * b);
    }

    @Override
    public long batches() {
        return edgeCombinations
                + Arrays.stream(samples).mapToLong(RangeSample::size).max().orElseThrow();
    }

    @Override
    public int fill(long batch, Batch room) {
        if (samples.length == 1) {
            // The edge values are the slowest in decimal, and would hold back the first word of progress.
            room.xs[0] = samples[0].at(isSlow ? (batch + samples[0].edgeCount()) % samples[0].size() : batch);
            return 1;
        }
        long edges = batch;
        for (int i = samples.length - 1; i >= 0; i--) {
            RangeSample sample = samples[i];
            long index;
            if (batch < edgeCombinations) {
                index = edges % sample.edgeCount();
                edges /= sample.edgeCount();
            } else {
                index = Long.remainderUnsigned((batch - edgeCombinations) * strides[i], sample.size());
            }
            (i == 0 ? room.xs : i == 1 ? room.ys : room.zs)[0] = sample.at(index);
        }
        return 1;
    }

    @Override
    public Range range() {
        return ranges.getFirst();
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

    /** Has no factor in common with the size, so it visits every index once. */
    private static long strideFor(long size, double share) {
        BigInteger stride = BigInteger.valueOf((long) ((double) size * share));
        while (!stride.gcd(BigInteger.valueOf(size)).equals(BigInteger.ONE)) {
            stride = stride.add(BigInteger.ONE);
        }
        return stride.longValue();
    }
}
