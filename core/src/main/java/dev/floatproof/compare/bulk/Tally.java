package dev.floatproof.compare.bulk;

import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.compare.mismatch.BulkMismatch;
import dev.floatproof.compare.mismatch.Criterion;
import dev.floatproof.compare.mismatch.DataPattern;
import dev.floatproof.compare.mismatch.Place;
import dev.floatproof.compare.mismatch.ScalarMismatch;
import dev.floatproof.format.FloatValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers any number of failures in constant space. */
public final class Tally {
    private static final int SHOWN = 5;

    private final List<BulkMismatch.Difference> differences = new ArrayList<>();
    private final List<DataPattern> patterns = new ArrayList<>();
    private long differenceCount;
    private long compared;
    private @Nullable FailedPairs failures;

    /** Starts with nothing compared. */
    public Tally() {}

    /** Returns how many pairs of numbers have been compared. */
    public long compared() {
        return compared;
    }

    /** Adds to the count of pairs compared. */
    public void addCompared(long pairs) {
        compared += pairs;
    }

    /** Returns what records a failing index of two runs, whose pairs from {@code from} on are not yet counted as compared. */
    public IntConsumer recorderFor(Place place, Numbers actual, Numbers expected, int from, Criterion criterion) {
        long start = compared - from;
        FailedPairs.Run run = new FailedPairs.Run(
                index -> new BulkMismatch.Site(
                        place.at(index), ScalarMismatch.of(actual.value(index), expected.value(index), criterion)),
                actual.format(),
                criterion);
        return index -> failures().add(run, index, start + index, actual.get(index), expected.get(index));
    }

    /** Records one failing pair, not yet counted as compared. */
    public void addFailure(Place place, FloatValue actual, FloatValue expected, Criterion criterion) {
        FailedPairs.Run run = new FailedPairs.Run(
                unused -> new BulkMismatch.Site(place, ScalarMismatch.of(actual, expected, criterion)),
                actual.format(),
                criterion);
        failures().add(run, 0, compared, actual.doubleValue(), expected.doubleValue());
    }

    /** Records something other than a number that differs. */
    public void addDifference(Supplier<BulkMismatch.Difference> difference) {
        if (differenceCount++ < SHOWN) {
            differences.add(difference.get());
        }
    }

    /** Notes that some of the failures are numbers left over by a pairing. */
    public void noteUnpaired() {
        if (patterns.isEmpty()) {
            patterns.add(new DataPattern.Unpaired());
        }
    }

    /** Returns whether nothing has failed so far. */
    public boolean isClean() {
        return failures == null && differenceCount == 0;
    }

    /** Returns the summary, or null if nothing failed. */
    public @Nullable BulkMismatch result() {
        if (isClean()) {
            return null;
        }
        return new BulkMismatch(
                compared,
                Optional.ofNullable(failures).map(pairs -> pairs.summarise(compared)),
                differenceCount,
                List.copyOf(differences),
                List.copyOf(patterns));
    }

    private FailedPairs failures() {
        if (failures == null) {
            failures = new FailedPairs(SHOWN);
        }
        return failures;
    }
}
