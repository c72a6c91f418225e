package dev.floatproof.compare.bulk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.compare.mismatch.Criterion;
import dev.floatproof.format.FloatFormat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the failing pairs in two equally long runs. It keeps its screens from run to run, so one serves a matrix. */
public final class Scanner {
    /** From JDK 21, C2 keeps a maximum in vector lanes until its loop ends. Before that, copying is quicker. */
    private static final boolean IN_PLACE = Runtime.version().feature() >= 21;

    /** Shorter runs are not worth a screen's set-up. */
    private static final int MIN_SCREENED = 32;

    private static final int STRETCH = 2048;

    private List<Screen> screens = List.of();
    private @Nullable Tolerance preparedFor;
    private @Nullable Numbers preparedActual;
    private @Nullable Numbers preparedExpected;

    /** Starts with no screens. */
    public Scanner() {}

    /** Returns the first failing index from {@code start} up to {@code end}, or {@code end} if there is none. */
    public int firstFailure(Numbers actual, Numbers expected, Criterion criterion, int start, int end) {
        if (criterion instanceof Criterion.SameBits) {
            return actual.nextDifferentBits(expected, start, end);
        }
        FloatFormat format = actual.format();
        for (int from = start, to; from < end; from = to) {
            to = (int) Math.min((from / STRETCH + 1L) * STRETCH, end);
            // A search that resumes within a stretch has just seen it fail.
            boolean proved = from % STRETCH == 0
                    && to - from >= MIN_SCREENED
                    && criterion instanceof Criterion.Within within
                    && isProved(within.tolerance(), actual, expected, from, to);
            if (!proved) {
                for (int index = from; index < to; index++) {
                    if (!criterion.accepts(format, actual.get(index), expected.get(index))) {
                        return index;
                    }
                }
            }
        }
        return end;
    }

    private boolean isProved(Tolerance tolerance, Numbers actual, Numbers expected, int from, int to) {
        if (!tolerance.equals(preparedFor)
                || !areAlike(actual, preparedActual)
                || !areAlike(expected, preparedExpected)) {
            preparedFor = tolerance;
            preparedActual = actual;
            preparedExpected = expected;
            screens = new ArrayList<>();
            for (Screen screen : Screen.allFor(tolerance, actual, expected, IN_PLACE)) {
                screens.add(new RestingScreen(screen));
            }
        }
        for (Screen screen : screens) {
            if (screen.proves(actual, expected, from, to)) {
                return true;
            }
        }
        return false;
    }

    private static boolean areAlike(Numbers numbers, @Nullable Numbers other) {
        return other != null && numbers.format() == other.format() && numbers.getClass() == other.getClass();
    }
}
