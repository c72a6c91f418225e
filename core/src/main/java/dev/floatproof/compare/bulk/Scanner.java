package dev.floatproof.compare.bulk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.compare.mismatch.Criterion;
import org.jspecify.annotations.Nullable;

/** Finds the failing pairs in two equally long runs. It keeps its screens from run to run, so one serves a matrix. */
public final class Scanner {
    /** From JDK 21, C2 keeps a maximum in vector lanes until its loop ends. Before that, copying is quicker. */
    private static final boolean IN_PLACE = Runtime.version().feature() >= 21;

    /** Shorter runs are not worth a screen's set-up. */
    static final int MIN_SCREENED = 64;

    private static final int STRETCH = 4096;

    private @Nullable Prepared prepared;

    private record Prepared(Tolerance tolerance, Numbers actual, Numbers expected, Screen screen) {}

    /** Starts with no screens. */
    public Scanner() {}

    /** Returns the first failing index from {@code start} up to {@code end}, or {@code end} if there is none. */
    public int firstFailure(Numbers actual, Numbers expected, Criterion criterion, int start, int end) {
        if (criterion instanceof Criterion.SameBits) {
            return actual.nextDifferentBits(expected, start, end);
        }
        for (int from = start, to; from < end; from = to) {
            to = (int) Math.min((from / STRETCH + 1L) * STRETCH, end);
            // Only from its start, or a search that resumes after each failure would screen a stretch over and over.
            boolean proved = from % STRETCH == 0
                    && to - from >= MIN_SCREENED
                    && criterion instanceof Criterion.Within within
                    && screenFor(within.tolerance(), actual, expected).proves(actual, expected, from, to);
            int failure = proved ? to : ExactRule.firstFailure(actual, expected, criterion, from, to, 1);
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
                    tolerance, actual, expected, new ScreenChain(Screen.allFor(tolerance, actual, expected, IN_PLACE)));
        }
        return prepared.screen;
    }

    private static boolean areAlike(Numbers numbers, Numbers other) {
        return numbers.format() == other.format() && numbers.getClass() == other.getClass();
    }
}
