package dev.floatproof.accuracy;

import java.util.List;

/** The inputs of a sweep, made on demand in numbered batches. A batch is ascending and short of a plot column. */
interface Inputs {
    /** Its counts fit in a byte each. */
    int MAX_BATCH = 255;

    long batches();

    /** Writes a batch and returns its length. The arguments that the function does not take start out filled. */
    int fill(long batch, Batch room);

    /** The range of the first argument. */
    Range range();

    /** Says which inputs these are, given how many. */
    String describe(long count);

    /** For a sample, the range of each argument, within which to look further. Otherwise empty. */
    default List<Range> sampledRanges() {
        return List.of();
    }
}
