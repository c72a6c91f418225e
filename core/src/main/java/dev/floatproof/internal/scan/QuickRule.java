package dev.floatproof.internal.scan;

import dev.floatproof.compare.Tolerance;

/**
 * Proves single pairs close in a few instructions, for data that no vector loop can reach: boxed numbers and short
 * rows. Rounding is monotonic, so a gap that is strictly below a limit once both are rounded was below it before.
 */
final class QuickRule {

    private final double absolute;
    private final double relative;

    /** Identical finite numbers pass every tolerance, so this is never below zero. */
    private final long steps;

    QuickRule(Tolerance tolerance) {
        // An absolute part would take the two zeros for one.
        absolute = tolerance.hasSignedZeros() ? 0 : tolerance.absolutePart().orElse(0);
        relative = tolerance.relativePart().orElse(0);
        steps = tolerance.ulpsPart().orElse(0);
    }

    boolean proves(double actual, double expected) {
        long first = Double.doubleToRawLongBits(actual);
        long second = Double.doubleToRawLongBits(expected);
        double gap = Math.abs(actual - expected);
        if (((first ^ second) | (steps - Math.abs(first - second))) >= 0) {
            // Between numbers of one sign, the gap is finite just if both are.
            return gap < Double.POSITIVE_INFINITY;
        }
        return gap < absolute || gap < relative * Math.abs(expected);
    }

    /** Returns the first index from {@code from} on at which the rule proves nothing, or else {@code to}. */
    int firstUnproved(double[] actual, double[] expected, int from, int to) {
        int index = from;
        while (index < to && proves(actual[index], expected[index])) {
            index++;
        }
        return index;
    }
}
