package dev.floatproof.compare.bulk;

import dev.floatproof.compare.exact.Numbers;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Evaluates a {@link Margin} in loops that C2 vectorises. They have no branch and one shared index, which is why blocks
 * are copied first. Each adds zero to its lane where the margin holds, and something positive or NaN elsewhere.
 */
final class DoubleScreen implements Screen {
    private static final int BLOCK = 256;
    private static final double[] ZEROS = new double[BLOCK];

    private final Margin margin;
    private final double[] actual = new double[BLOCK];
    private final double[] expected = new double[BLOCK];
    private final double[] excess = new double[BLOCK];

    DoubleScreen(Margin margin) {
        this.margin = margin;
    }

    @Override
    public int lanes() {
        return BLOCK;
    }

    @Override
    public void markSuspects(Numbers allActual, Numbers allExpected, int from, int to, BitSet suspects) {
        for (int start = from, count; start < to; start += count) {
            count = Math.min(BLOCK, to - start);
            allActual.copy(start, actual, count);
            allExpected.copy(start, expected, count);
            if (margin instanceof Margin.Linear linear) {
                addLinear(actual, expected, excess, count, linear.gapScale(), linear.weight(), linear.offset());
            } else if (margin instanceof Margin.Absorbed absorbed) {
                addAbsorbed(actual, expected, excess, count, absorbed.gapScale(), absorbed.lift());
            }
            if (Double.isFinite(margin.ceiling())) {
                addLinear(expected, ZEROS, excess, count, 1, 0, margin.ceiling());
            }
        }
        int used = Math.min(BLOCK, to - from);
        for (int lane = Arrays.mismatch(excess, 0, used, ZEROS, 0, used); lane >= 0 && lane < used; lane++) {
            if (excess[lane] != 0) {
                suspects.set(lane);
                excess[lane] = 0;
            }
        }
    }

    private static void addLinear(
            double[] a, double[] e, double[] excess, int count, double scale, double weight, double offset) {
        for (int i = 0; i < count; i++) {
            double over = Math.abs(a[i] - e[i]) * scale - (Math.abs(e[i]) * weight + offset);
            excess[i] += over + Math.abs(over);
        }
    }

    private static void addAbsorbed(double[] a, double[] e, double[] excess, int count, double scale, double lift) {
        for (int i = 0; i < count; i++) {
            double gap = Math.abs(a[i] - e[i]);
            double smaller = (Math.abs(e[i]) - gap) * lift;
            excess[i] += (smaller + gap * scale) - smaller;
        }
    }
}
