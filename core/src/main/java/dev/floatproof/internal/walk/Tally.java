package dev.floatproof.internal.walk;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.DataPattern;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import dev.floatproof.internal.node.Run;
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

    /** Returns what records a failing index of two runs, whose cells from {@code fromCell} on are not yet counted. */
    IntConsumer recorderFor(Place place, Run actual, Numbers expected, long fromCell, Criterion criterion) {
        long start = compared - fromCell;
        Numbers numbers = actual.numbers();
        FailedPairs.Source source = new FailedPairs.Source(
                index -> new BulkMismatch.Site(
                        actual.placeOf(place, index),
                        ScalarMismatch.of(numbers.value(index), expected.value(index), criterion)),
                numbers.format(),
                criterion);
        return index ->
                failures().add(source, index, start + actual.cellOf(index), numbers.get(index), expected.get(index));
    }

    /** Records one failing pair, at least one of them a float, which is not yet counted as compared. */
    public void addFailure(Place place, Object actual, Object expected, Criterion general) {
        FloatFormat format = Scalars.formatOf(Scalars.isScalar(actual) ? actual : expected);
        FailedPairs.Source source = new FailedPairs.Source(
                _ -> new BulkMismatch.Site(place, ScalarMismatch.of(actual, expected, general)),
                format,
                general.forFormat(format));
        failures().add(source, 0, compared, Scalars.nearestDouble(actual), Scalars.nearestDouble(expected));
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
                List.copyOf(patterns),
                Optional.empty());
    }

    private FailedPairs failures() {
        if (failures == null) {
            failures = new FailedPairs(SHOWN);
        }
        return failures;
    }
}
