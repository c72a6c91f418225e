package dev.floatproof.compare.bulk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.compare.mismatch.Criterion;
import dev.floatproof.format.FloatFormat;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the failing pairs in two equally long runs. It keeps its screens from run to run, so one serves a matrix. */
public final class Scanner {
    /** Shorter runs are not worth a screen's set-up. */
    private static final int MIN_SCREENED = 48;

    private static final int STRETCH = 4096;
    private static final int MAX_SKIPPED = 32;

    private final BitSet suspects = new BitSet(0);
    private List<Screen> screens = List.of();
    private @Nullable Tolerance preparedFor;
    private @Nullable Numbers preparedActual;
    private @Nullable Numbers preparedExpected;
    private int misses;
    private int stretchesToSkip;

    /** Starts with no screens. */
    public Scanner() {}

    /** Returns the first failing index from {@code start} on, or the size if there is none. */
    public int firstFailure(Numbers actual, Numbers expected, Criterion criterion, int start) {
        if (criterion instanceof Criterion.SameBits) {
            return actual.nextDifferentBits(expected, start);
        }
        int size = actual.size();
        for (int from = start, to; from < size; from = to) {
            to = (int) Math.min((from / STRETCH + 1L) * STRETCH, size);
            // A search that resumes within a stretch has just seen it fail.
            int lanes = size >= MIN_SCREENED && from % STRETCH == 0 && criterion instanceof Criterion.Within within
                    ? screen(within.tolerance(), actual, expected, from, to)
                    : 0;
            int failure = lanes == 0
                    ? judge(actual, expected, criterion, from, to, 1)
                    : judgeSuspects(actual, expected, criterion, from, to, lanes);
            if (failure < to) {
                return failure;
            }
        }
        return size;
    }

    private int judgeSuspects(Numbers actual, Numbers expected, Criterion criterion, int from, int to, int lanes) {
        int first = to;
        for (int lane = suspects.nextSetBit(0); lane >= 0; lane = suspects.nextSetBit(lane + 1)) {
            first = judge(actual, expected, criterion, from + lane, first, lanes);
        }
        return first;
    }

    /** Applies the exact rule to every {@code stride}-th pair, and returns the first failing index or else {@code to}. */
    private static int judge(Numbers actual, Numbers expected, Criterion criterion, int from, int to, int stride) {
        FloatFormat format = actual.format();
        for (long index = from; index < to; index += stride) {
            if (!criterion.accepts(format, actual.get((int) index), expected.get((int) index))) {
                return (int) index;
            }
        }
        return to;
    }

    /**
     * Returns the lanes of a screen that left few suspects, or 0 if none did. It tries the last useful screen first, and
     * tries less often on data that suits none.
     */
    private int screen(Tolerance tolerance, Numbers actual, Numbers expected, int from, int to) {
        if (stretchesToSkip > 0) {
            stretchesToSkip--;
            return 0;
        }
        prepare(tolerance, actual, expected);
        for (int i = 0; i < screens.size(); i++) {
            Screen screen = screens.get(i);
            suspects.clear();
            screen.markSuspects(actual, expected, from, to, suspects);
            if (4 * suspects.cardinality() <= Math.min(screen.lanes(), to - from)) {
                Collections.swap(screens, 0, i);
                misses = 0;
                return screen.lanes();
            }
        }
        stretchesToSkip = Math.min(misses++ / 4, MAX_SKIPPED);
        return 0;
    }

    private void prepare(Tolerance tolerance, Numbers actual, Numbers expected) {
        if (!tolerance.equals(preparedFor)
                || !areAlike(actual, preparedActual)
                || !areAlike(expected, preparedExpected)) {
            preparedFor = tolerance;
            preparedActual = actual;
            preparedExpected = expected;
            screens = Screen.allFor(tolerance, actual, expected);
        }
    }

    private static boolean areAlike(Numbers numbers, @Nullable Numbers other) {
        return other != null && numbers.format() == other.format() && numbers.getClass() == other.getClass();
    }
}
