package dev.floatproof.internal.scan;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.Criterion;

/** Applies a criterion pair by pair. This is the one loop that can fail a pair; screens only prove. */
final class ExactRule {
    private ExactRule() {}

    /** Returns the first failing index from {@code from} on, or else {@code to}. */
    static int firstFailure(Numbers actual, Numbers expected, Criterion criterion, int from, int to) {
        FloatFormat format = actual.format();
        boolean bits = criterion instanceof Criterion.SameBits;
        int index = from;
        while (index < to
                && (bits
                        ? actual.hasSameBits(expected, index)
                        : criterion.accepts(format, actual.get(index), expected.get(index)))) {
            index++;
        }
        return index;
    }
}
