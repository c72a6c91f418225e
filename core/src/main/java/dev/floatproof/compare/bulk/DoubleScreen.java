package dev.floatproof.compare.bulk;

import dev.floatproof.compare.exact.Numbers;
import java.util.Arrays;

/**
 * Evaluates a {@link Margin} in loops that C2 vectorises. They have no branch and one shared index, which is why blocks
 * are copied first. {@code x + |x|} is zero where the margin holds, and positive or NaN elsewhere.
 */
final class DoubleScreen implements Screen {
    private static final int BLOCK = 256;
    private static final double[] ZEROS = new double[BLOCK];

    /** {@code x + x * NUDGE} rounds to the next value above {@code x}, or to {@code x} if the product underflows. */
    private static final double NUDGE = 0x1.0000000000001p-53;

    private final Margin margin;
    private final double[] actual = new double[BLOCK];
    private final double[] expected = new double[BLOCK];
    private final double[] excess = new double[BLOCK];

    DoubleScreen(Margin margin) {
        this.margin = margin;
    }

    @Override
    public boolean proves(Numbers allActual, Numbers allExpected, int from, int to) {
        for (int start = from, count; start < to; start += count) {
            count = Math.min(BLOCK, to - start);
            allActual.copy(start, actual, count);
            allExpected.copy(start, expected, count);
            if (margin instanceof Margin.Linear linear) {
                addLinear(actual, expected, excess, count, linear.gapScale(), linear.weight(), linear.offset());
            } else if (margin instanceof Margin.Stepped stepped) {
                addStepped(actual, expected, excess, count, stepped.steps(), stepped.offset());
                if (Double.isFinite(stepped.ceiling())) {
                    addLinear(expected, ZEROS, excess, count, 1, 0, stepped.ceiling());
                }
            }
        }
        if (Arrays.equals(excess, ZEROS)) {
            return true;
        }
        Arrays.fill(excess, 0);
        return false;
    }

    private static void addLinear(
            double[] a, double[] e, double[] excess, int count, double scale, double weight, double offset) {
        for (int i = 0; i < count; i++) {
            double over = Math.abs(a[i] - e[i]) * scale - (Math.abs(e[i]) * weight + offset);
            excess[i] += over + Math.abs(over);
        }
    }

    private static void addStepped(double[] a, double[] e, double[] excess, int count, double steps, double offset) {
        for (int i = 0; i < count; i++) {
            double gap = Math.abs(a[i] - e[i]);
            double smaller = Math.abs(e[i]) - gap;
            double over = gap - (steps * ((smaller + smaller * NUDGE) - smaller) + offset);
            excess[i] += over + Math.abs(over);
        }
    }
}
