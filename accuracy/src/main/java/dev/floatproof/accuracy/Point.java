package dev.floatproof.accuracy;

/** One evaluation, with its error in ULPs of the real value's binade and relative to the real value. */
record Point(double x, double y, double actual, double ulpError, double relativeError) {}
