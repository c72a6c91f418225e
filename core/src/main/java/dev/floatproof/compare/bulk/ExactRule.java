package dev.floatproof.compare.bulk;

import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.compare.mismatch.Criterion;
import dev.floatproof.format.FloatFormat;

/** Applies a criterion pair by pair. */
final class ExactRule {
    private ExactRule() {}

    /** Tries every {@code stride}-th pair, and returns the first failing index or else {@code to}. */
    static int firstFailure(Numbers actual, Numbers expected, Criterion criterion, int from, int to, int stride) {
        FloatFormat format = actual.format();
        for (long index = from; index < to; index += stride) {
            if (!criterion.accepts(format, actual.get((int) index), expected.get((int) index))) {
                return (int) index;
            }
        }
        return to;
    }
}
