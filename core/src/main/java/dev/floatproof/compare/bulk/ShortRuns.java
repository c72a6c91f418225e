package dev.floatproof.compare.bulk;

import dev.floatproof.compare.mismatch.Criterion;
import dev.floatproof.format.FloatFormat;

/** Passes short arrays as they are, since for a point or a pixel a view and a place cost more than the comparison. */
public final class ShortRuns {
    private ShortRuns() {}

    /** Returns true only for two arrays of one type and length, too short to screen, whose pairs all pass. */
    public static boolean pass(Object actual, Object expected, Criterion general) {
        if (general instanceof Criterion.SameBits) {
            return false;
        }
        if (actual instanceof double[] a && expected instanceof double[] e) {
            return fit(a.length, e.length) && allPass(a, e, general.forFormat(FloatFormat.BINARY64));
        }
        return actual instanceof float[] a
                && expected instanceof float[] e
                && fit(a.length, e.length)
                && allPass(a, e, general.forFormat(FloatFormat.BINARY32));
    }

    private static boolean fit(int actualLength, int expectedLength) {
        return actualLength == expectedLength && actualLength < Scanner.MIN_SCREENED;
    }

    private static boolean allPass(double[] actual, double[] expected, Criterion criterion) {
        for (int i = 0; i < actual.length; i++) {
            if (!criterion.accepts(FloatFormat.BINARY64, actual[i], expected[i])) {
                return false;
            }
        }
        return true;
    }

    private static boolean allPass(float[] actual, float[] expected, Criterion criterion) {
        for (int i = 0; i < actual.length; i++) {
            if (!criterion.accepts(FloatFormat.BINARY32, actual[i], expected[i])) {
                return false;
            }
        }
        return true;
    }
}
