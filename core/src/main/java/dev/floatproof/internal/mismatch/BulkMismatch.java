package dev.floatproof.internal.mismatch;

import java.util.List;
import java.util.Optional;

/**
 * What differs between two arrays or structures, in bounded space.
 *
 * @param compared how many pairs of numbers were compared
 * @param numbers the pairs that failed, if any did
 * @param differenceCount how many lengths, keys, kinds or other values differ
 * @param differences the first few of those
 * @param patterns what was checked to be true of all the data
 * @param remedy the rules under which the comparison was found to pass, if any were
 */
public record BulkMismatch(
        long compared,
        Optional<Statistics> numbers,
        long differenceCount,
        List<Difference> differences,
        List<DataPattern> patterns,
        Optional<Remedy> remedy)
        implements Mismatch {

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.on(this);
    }

    /** Returns this mismatch with what was found out about it. */
    public BulkMismatch with(List<DataPattern> found, Optional<Remedy> settling) {
        return new BulkMismatch(compared, numbers, differenceCount, differences, found, settling);
    }

    /**
     * Rules that settle a comparison.
     *
     * @param viewed collection classes to read as their elements alone
     * @param ignored paths to leave out
     * @param floats how many floats then match
     */
    public record Remedy(List<Class<?>> viewed, List<String> ignored, long floats) {}

    /** A failed pair and where it lies. */
    public record Site(Place place, ScalarMismatch pair) {}

    /**
     * Something other than a float that differs.
     *
     * @param isLeaf whether neither side holds anything further, so that the difference hides no floats
     * @param extendedTypes the collection classes that differ from the other side by having fields of their own
     */
    public record Difference(
            Place place, String expected, String actual, boolean isLeaf, List<Class<?>> extendedTypes) {}

    /**
     * The failed pairs in summary.
     *
     * @param sharedCriterion the criterion, if every failed pair had the same
     * @param worst those farthest outside their tolerance, NaNs and infinities first
     * @param histogram the count of pairs in each of the bins that {@link #binOf} gives
     * @param spread the count of pairs in each run of {@code spreadWidth} compared numbers
     */
    public record Statistics(
            long count,
            Optional<Criterion> sharedCriterion,
            Site first,
            List<Site> worst,
            Optional<Site> greatestAbsolute,
            Optional<Site> greatestRelative,
            Optional<Site> greatestUlps,
            long nanCount,
            long infinityCount,
            List<Long> histogram,
            List<Long> spread,
            long spreadWidth) {
        /** The number of bins in the histogram. */
        public static final int BINS = 8;

        private static final long[] BIN_STARTS = {0, 1, 2, 10, 100, 1_000, 1_000_000, 1_000_000_000};

        /** Returns the bin of an unsigned ULP distance. */
        public static int binOf(long steps) {
            // With no branch, since a million gaps of random size may pass through here.
            long distance = steps < 0 ? Long.MAX_VALUE : steps;
            int bin = -1;
            for (long start : BIN_STARTS) {
                bin += (int) ((start - 1 - distance) >>> 63);
            }
            return bin;
        }

        /** Returns whether bits were compared, where one difference leads to all the later ones. */
        public boolean leadsWithFirst() {
            return first.pair().criterion() instanceof Criterion.SameBits;
        }

        /** Returns the pair to show in full. */
        public Site leading() {
            return leadsWithFirst() ? first : worst.getFirst();
        }
    }
}
