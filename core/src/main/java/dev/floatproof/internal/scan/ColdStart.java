package dev.floatproof.internal.scan;

import dev.floatproof.compare.Tolerance;

/**
 * Serves the first arrays that a JVM compares. The screens take about 12 ms to load and to compile, and most test runs
 * compare too few numbers to win that back.
 */
final class ColdStart {
    static final ColdStart OF_THIS_JVM = new ColdStart(1 << 20);

    /** Short calls get compiled sooner than one long loop. */
    private static final int BLOCK = 256;

    /** A race changes only which of two sound tests is tried first. */
    private int numbersLeft;

    ColdStart(int numbers) {
        numbersLeft = numbers;
    }

    /** Returns true only if the arrays, which are equally long, are close throughout. */
    boolean proves(double[] actual, double[] expected, Tolerance tolerance) {
        if (numbersLeft < actual.length) {
            return false;
        }
        numbersLeft -= actual.length;
        QuickRule rule = new QuickRule(tolerance);
        for (int from = 0; from < actual.length; from += BLOCK) {
            int to = Math.min(from + BLOCK, actual.length);
            if (rule.firstUnproved(actual, expected, from, to) < to) {
                return false;
            }
        }
        return true;
    }
}
