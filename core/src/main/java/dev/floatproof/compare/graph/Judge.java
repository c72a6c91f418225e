package dev.floatproof.compare.graph;

import dev.floatproof.compare.bulk.Scanner;
import dev.floatproof.compare.bulk.ShortRuns;
import dev.floatproof.compare.bulk.SortedPairing;
import dev.floatproof.compare.bulk.Tally;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.compare.exact.Scalars;
import dev.floatproof.compare.mismatch.BulkMismatch;
import dev.floatproof.compare.mismatch.Criterion;
import dev.floatproof.compare.mismatch.Place;
import dev.floatproof.format.FloatFormat;
import java.lang.reflect.Array;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compares the numbers that a walk reaches, and records all that differs: in the tally, or as a failed trial. */
final class Judge {
    private final Tally tally;
    private final Trials trials;
    private final Scanner scanner = new Scanner();

    Judge(Tally tally, Trials trials) {
        this.tally = tally;
        this.trials = trials;
    }

    /** Takes a close pair of boxed numbers or short rows without making a place for it, since a list may hold millions. */
    boolean passesAtOnce(@Nullable Object actual, @Nullable Object expected, Scope scope) {
        Criterion criterion = scope.criterion();
        if (actual == null
                || expected == null
                || criterion == null
                || !scope.pending().isEmpty()) {
            return false;
        }
        if (ShortRuns.pass(actual, expected, criterion)) {
            tally.addCompared(Array.getLength(actual));
            return true;
        }
        boolean passes = Scalars.isScalar(actual) && Scalars.isScalar(expected) && passes(actual, expected, criterion);
        tally.addCompared(passes ? 1 : 0);
        return passes;
    }

    void compareNumber(Object actual, Object expected, Place place, Criterion general) {
        Criterion criterion = general.forFormat(Scalars.formatOf(actual));
        boolean passes = passes(actual, expected, criterion);
        if (!passes && Scalars.formatOf(actual).width() > Double.SIZE) {
            // The statistics are kept in doubles.
            differ(place, actual, expected);
        } else if (!passes && !trials.failCurrent()) {
            tally.addFailure(
                    place,
                    Objects.requireNonNull(Scalars.valueOf(actual)),
                    Objects.requireNonNull(Scalars.valueOf(expected)),
                    criterion);
        }
        tally.addCompared(1);
    }

    /** Compares the pairs from {@code from} up to {@code to} of two equally long runs. */
    void compareRuns(Numbers actual, Numbers expected, int from, int to, Place place, Criterion general) {
        Criterion criterion = general.forFormat(actual.format());
        int index = scanner.firstFailure(actual, expected, criterion, from, to);
        if (index < to && !trials.failCurrent()) {
            IntConsumer failed = tally.recorderFor(place, actual, expected, from, criterion);
            for (; index < to; index = scanner.firstFailure(actual, expected, criterion, index + 1, to)) {
                failed.accept(index);
            }
        }
        tally.addCompared(to - from);
    }

    void compareInAnyOrder(Numbers actual, Numbers expected, Place place, Criterion general) {
        Criterion criterion = general.forFormat(actual.format());
        SortedPairing pairing = new SortedPairing(actual, expected, criterion);
        if (!pairing.isComplete() && !trials.failCurrent()) {
            pairing.addFailures(tally, place, actual, criterion);
        }
        tally.addCompared(actual.size());
    }

    boolean haveSameSize(int actual, int expected, String measure, Place place) {
        if (actual != expected) {
            differ(place, () -> measure + " " + expected, () -> measure + " " + actual);
        }
        return actual == expected;
    }

    void differ(Place place, @Nullable Object actual, @Nullable Object expected) {
        boolean typed = actual != null && expected != null && actual.getClass() != expected.getClass();
        differ(
                place,
                () -> typed ? Sketch.withType(expected) : Sketch.of(expected),
                () -> typed ? Sketch.withType(actual) : Sketch.of(actual));
    }

    void differ(Place place, Supplier<String> expected, Supplier<String> actual) {
        if (!trials.failCurrent()) {
            tally.addDifference(() -> new BulkMismatch.Difference(place, expected.get(), actual.get()));
        }
    }

    private static boolean passes(Object actual, Object expected, Criterion criterion) {
        FloatFormat format = Scalars.formatOf(actual);
        return criterion instanceof Criterion.SameBits
                ? Objects.equals(Scalars.valueOf(actual), Scalars.valueOf(expected))
                : criterion.forFormat(format).accepts(format, Scalars.widen(actual), Scalars.widen(expected));
    }
}
