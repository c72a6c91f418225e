package dev.floatproof.internal.scan;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Criterion;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Finds the failing pairs in two equally long runs. It keeps its screens from run to run, so one serves a matrix. */
public final class Scanner {

    /** Shorter runs are not worth a screen's set-up. */
    private static final int MIN_SCREENED = 64;

    private static final int STRETCH = 4096;

    private @Nullable Prepared prepared;

    private record Prepared(Tolerance tolerance, Numbers actual, Numbers expected, Screen screen) {}

    /** Starts with no screens. */
    public Scanner() {}

    /**
     * Returns how many numbers there are in two close floats, or in two close arrays of one type that are too short to
     * screen, and otherwise zero. For a point or a pixel, anything more would cost more than the comparison.
     */
    public static int countIfShortAndClose(@Nullable Object actual, @Nullable Object expected, Criterion criterion) {
        if (actual instanceof double[] a && expected instanceof double[] e) {
            return a.length < MIN_SCREENED ? countIfShortAndClose(Numbers.of(a), Numbers.of(e), criterion) : 0;
        }
        if (actual instanceof float[] a && expected instanceof float[] e) {
            return countIfShortAndClose(Numbers.of(a), Numbers.of(e), criterion);
        }
        return actual != null
                        && expected != null
                        && Scalars.isScalar(actual)
                        && Scalars.isScalar(expected)
                        && criterion.accepts(actual, expected)
                ? 1
                : 0;
    }

    private static int countIfShortAndClose(Numbers actual, Numbers expected, Criterion general) {
        int size = actual.size();
        return size == expected.size()
                        && size < MIN_SCREENED
                        && ExactRule.firstFailure(actual, expected, general.forFormat(actual.format()), 0, size) == size
                ? size
                : 0;
    }

    /** Returns whether two arrays of doubles, or two of floats, are equally long and close throughout. */
    public boolean areCloseArrays(@Nullable Object actual, @Nullable Object expected, Criterion criterion) {
        if (actual instanceof double[] a && expected instanceof double[] e) {
            return a.length == e.length
                    && ((criterion instanceof Criterion.Within within
                                    && ColdStart.OF_THIS_JVM.proves(a, e, within.tolerance()))
                            || areClose(Numbers.of(a), Numbers.of(e), criterion));
        }
        return actual instanceof float[] a
                && expected instanceof float[] e
                && areClose(Numbers.of(a), Numbers.of(e), criterion);
    }

    /**
     * Goes through two equally long lists for as long as their elements are doubles or arrays that are easily seen to be
     * close, and returns the index at which it stopped.
     *
     * @param passed is told how many numbers that was
     */
    public int skipClose(List<?> actual, List<?> expected, int from, Criterion criterion, LongConsumer passed) {
        if (!(criterion.forFormat(FloatFormat.BINARY64) instanceof Criterion.Within within)) {
            return from;
        }
        QuickRule rule = new QuickRule(within.tolerance());
        int size = actual.size();
        int index = from;
        while (index < size
                && actual.get(index) instanceof Double a
                && expected.get(index) instanceof Double e
                && rule.proves(a, e)) {
            index++;
        }
        long numbers = (long) index - from;
        while (index < size
                && actual.get(index) instanceof double[] a
                && expected.get(index) instanceof double[] e
                && a.length == e.length
                && (a.length < MIN_SCREENED
                        ? rule.firstUnproved(a, e, 0, a.length) == a.length
                        : areCloseArrays(a, e, within))) {
            numbers += a.length;
            index++;
        }
        passed.accept(numbers);
        return index;
    }

    private boolean areClose(Numbers actual, Numbers expected, Criterion general) {
        int size = actual.size();
        return size == expected.size()
                && firstFailure(actual, expected, general.forFormat(actual.format()), 0, size) == size;
    }

    /** Returns the first failing index from {@code start} up to {@code end}, or {@code end} if there is none. */
    public int firstFailure(Numbers actual, Numbers expected, Criterion criterion, int start, int end) {

        for (int from = start, to; from < end; from = to) {
            to = (int) Math.min((from / STRETCH + 1L) * STRETCH, end);
            // Only from its start, or a search that resumes after each failure would screen a stretch over and over.
            boolean proved = from % STRETCH == 0
                    && to - from >= MIN_SCREENED
                    && criterion instanceof Criterion.Within within
                    && screenFor(within.tolerance(), actual, expected).proves(actual, expected, from, to);
            int failure = proved ? to : ExactRule.firstFailure(actual, expected, criterion, from, to);
            if (failure < to) {
                return failure;
            }
        }
        return end;
    }

    private Screen screenFor(Tolerance tolerance, Numbers actual, Numbers expected) {
        if (prepared == null
                || !tolerance.equals(prepared.tolerance)
                || !areAlike(actual, prepared.actual)
                || !areAlike(expected, prepared.expected)) {
            prepared = new Prepared(
                    tolerance, actual, expected, new ScreenChain(Screen.allFor(tolerance, actual, expected)));
        }
        return prepared.screen;
    }

    private static boolean areAlike(Numbers numbers, Numbers other) {
        return numbers.format() == other.format() && numbers.getClass() == other.getClass();
    }
}
