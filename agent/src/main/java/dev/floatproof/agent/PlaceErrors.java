package dev.floatproof.agent;

import org.jspecify.annotations.Nullable;

/** The errors that the passing assertions at one place have had, in constant space. */
final class PlaceErrors {
    /** The pair with the most telling error of its kind. */
    record Pair(double expected, double actual, boolean isFloat, double limit) {
        static final Pair NONE = new Pair(0, 0, false, 0);

        double gap() {
            return Math.abs(actual - expected);
        }

        double ulpAt(double value) {
            return isFloat ? Math.ulp((float) value) : Math.ulp(value);
        }
    }

    final int site;
    final int testLine;

    /** Of the expected values and limits, whatever their order. */
    long hash;

    /** The greatest error in ULPs where a nonzero value was expected, and the greatest gap where zero was. */
    double ulps;

    Pair worstInUlps = Pair.NONE;
    Pair worstAtZero = Pair.NONE;
    Pair largest = Pair.NONE;
    Pair widest = Pair.NONE;
    /** A pair that was given an infinite tolerance, as a share of an infinite value is. */
    @Nullable
    Pair unbounded;

    double relativeGap;
    double leastLimit = Double.POSITIVE_INFINITY;

    /** Whether some expected value is out of zero's reach. */
    boolean rulesOutZero;

    PlaceErrors(int site, int testLine) {
        this.site = site;
        this.testLine = testLine;
    }

    void add(double expected, double actual, boolean isFloat, double limit) {
        hash += mix(mix(Double.doubleToLongBits(expected)) + Double.doubleToLongBits(limit));
        double magnitude = Math.abs(expected);
        rulesOutZero |= !(magnitude <= limit);
        leastLimit = Math.min(leastLimit, limit);
        if (Double.isInfinite(limit)) {
            unbounded = new Pair(expected, actual, isFloat, limit);
        }
        double gap = Math.abs(actual - expected);
        if (!Double.isFinite(gap)) {
            return;
        }
        double error = expected == 0 ? 0 : gap / (isFloat ? Math.ulp((float) expected) : Math.ulp(expected));
        if (error > ulps
                || gap >= widest.gap()
                || magnitude > Math.abs(largest.expected)
                || (expected == 0 && gap > worstAtZero.gap())) {
            Pair pair = new Pair(expected, actual, isFloat, limit);
            worstInUlps = error > ulps ? pair : worstInUlps;
            worstAtZero = expected == 0 && gap > worstAtZero.gap() ? pair : worstAtZero;
            largest = magnitude > Math.abs(largest.expected) ? pair : largest;
            widest = gap >= widest.gap() ? pair : widest;
            ulps = Math.min(Math.max(ulps, error), Double.MAX_VALUE);
        }
        relativeGap = expected == 0 ? relativeGap : Math.max(relativeGap, gap / magnitude);
    }

    /** Returns the asserting line, and the test's own if that is another. */
    String describe() {
        String asserting = Site.get(site).place();
        String own = testLine == Site.NONE ? asserting : Site.get(testLine).place();
        return own.equals(asserting) ? asserting : asserting + ", from " + own;
    }

    /** Stored baselines depend on this function. */
    static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L + 1;
    }
}
