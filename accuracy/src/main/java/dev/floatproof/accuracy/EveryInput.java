package dev.floatproof.accuracy;

import dev.floatproof.internal.report.Counts;

/** Every value of a range that has at most 2^32. */
record EveryInput(Range range) implements Inputs {
    private static final int MIN_BATCHES = 2048;

    @Override
    public long batches() {
        return ((long) range.size() + batchLength() - 1) / batchLength();
    }

    @Override
    public int fill(long batch, Batch room) {
        double[] xs = room.xs;
        long first = range.keyOf(range.low()) + batch * batchLength();
        int count = (int) Math.min(batchLength(), range.keyOf(range.high()) - first + 1);
        for (int i = 0; i < count; i++) {
            xs[i] = range.valueAt(first + i);
        }
        return count;
    }

    @Override
    public String describe(long count) {
        return "all " + Counts.of(count, range.format().describe()) + " in " + range;
    }

    private int batchLength() {
        return (int) Math.max(1, Math.min(range.size() / MIN_BATCHES, MAX_BATCH));
    }
}
