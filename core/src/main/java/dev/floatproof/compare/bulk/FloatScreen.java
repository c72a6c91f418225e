package dev.floatproof.compare.bulk;

import dev.floatproof.compare.exact.Numbers;
import java.util.Arrays;
import java.util.BitSet;

/** {@link DoubleScreen} in float lanes, twice as many at a time. */
final class FloatScreen implements Screen {
    private static final int BLOCK = 512;
    private static final float[] ZEROS = new float[BLOCK];

    private final Margin margin;
    private final float[] actual = new float[BLOCK];
    private final float[] expected = new float[BLOCK];
    private final float[] excess = new float[BLOCK];

    FloatScreen(Margin margin) {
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
                addLinear(actual, expected, excess, count, (float) linear.gapScale(), (float) linear.weight(), (float)
                        linear.offset());
            } else if (margin instanceof Margin.Absorbed absorbed) {
                addAbsorbed(actual, expected, excess, count, (float) absorbed.gapScale(), (float) absorbed.lift());
            }
            if (Double.isFinite(margin.ceiling())) {
                addLinear(expected, ZEROS, excess, count, 1, 0, (float) margin.ceiling());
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
            float[] a, float[] e, float[] excess, int count, float scale, float weight, float offset) {
        for (int i = 0; i < count; i++) {
            float over = Math.abs(a[i] - e[i]) * scale - (Math.abs(e[i]) * weight + offset);
            excess[i] += over + Math.abs(over);
        }
    }

    private static void addAbsorbed(float[] a, float[] e, float[] excess, int count, float scale, float lift) {
        for (int i = 0; i < count; i++) {
            float gap = Math.abs(a[i] - e[i]);
            float smaller = (Math.abs(e[i]) - gap) * lift;
            excess[i] += (smaller + gap * scale) - smaller;
        }
    }
}
