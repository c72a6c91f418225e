package dev.floatproof.compare.bulk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.compare.mismatch.Criterion;
import dev.floatproof.format.FloatFormat;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the failing pairs in two equally long runs. It keeps its screens from run to run, so one serves a matrix. */
public final class Scanner {
    /** Shorter runs are not worth a screen's set-up. */
    private static final int MIN_SCREENED = 48;

    private static final int STRETCH = 4096;
    private static final int MAX_BACKOFF = 32;

    private List<Screen> screens = List.of();
    private @Nullable Setting setting;
    private int backoff;
    private int stretchesToSkip;

    private record Setting(Tolerance tolerance, FloatFormat actual, FloatFormat expected, boolean bothShorts) {}

    /** Starts with no screens. */
    public Scanner() {}

    /** Returns the first failing index from {@code start} on, or the size if there is none. */
    public int firstFailure(Numbers actual, Numbers expected, Criterion criterion, int start) {
        if (criterion instanceof Criterion.SameBits) {
            return actual.nextDifferentBits(expected, start);
        }
        int size = actual.size();
        boolean screened = size >= MIN_SCREENED && criterion instanceof Criterion.Within;
        for (int from = start, to; from < size; from = to) {
            to = (int) Math.min((from / STRETCH + 1L) * STRETCH, size);
            // A search that resumes within a stretch has just seen it fail.
            if (screened
                    && from % STRETCH == 0
                    && isProven(criterion.limit().orElseThrow(), actual, expected, from, to)) {
                continue;
            }
            int failure = judgeEach(actual, expected, criterion, from, to);
            if (failure < to) {
                return failure;
            }
        }
        return size;
    }

    private static int judgeEach(Numbers actual, Numbers expected, Criterion criterion, int from, int to) {
        FloatFormat format = actual.format();
        int index = from;
        while (index < to && criterion.accepts(format, actual.get(index), expected.get(index))) {
            index++;
        }
        return index;
    }

    private void prepare(Tolerance tolerance, Numbers actual, Numbers expected) {
        Setting wanted = new Setting(
                tolerance,
                actual.format(),
                expected.format(),
                actual instanceof Numbers.Shorts && expected instanceof Numbers.Shorts);
        if (!wanted.equals(setting)) {
            setting = wanted;
            screens = Screen.allFor(tolerance, actual, expected);
        }
    }

    /** Tries the last screen that worked first, and tries less often on data that no screen can prove. */
    private boolean isProven(Tolerance tolerance, Numbers actual, Numbers expected, int from, int to) {
        if (stretchesToSkip > 0) {
            stretchesToSkip--;
            return false;
        }
        prepare(tolerance, actual, expected);
        for (int i = 0; i < screens.size(); i++) {
            if (screens.get(i).proves(actual, expected, from, to)) {
                Collections.swap(screens, 0, i);
                backoff = 0;
                return true;
            }
        }
        stretchesToSkip = backoff / 4;
        backoff = Math.min(backoff + 1, 4 * MAX_BACKOFF);
        return false;
    }
}
