package dev.floatproof.accuracy;

/** One evaluation, with its error in ULPs of the real value's binade and relative to the real value. */
record Point(Arguments at, double actual, double ulpError, double relativeError) {
    double x() {
        return at.x();
    }
}
