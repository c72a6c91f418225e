package dev.floatproof.internal.walk;

import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Run;

/** Takes the pairs of numbers that a walk has lined up, in place of their being judged one by one. */
public interface PairSink {
    /** Takes two numbers, at least one a float. */
    void accept(Object actual, Object expected, Place place);

    /** Takes the stored numbers from {@code from} up to {@code to} of two runs that store the same cells. */
    void accept(Run actual, Run expected, int from, int to, Place place);
}
