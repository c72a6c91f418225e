package dev.floatproof.compare.bulk;

import dev.floatproof.compare.exact.Numbers;
import java.util.Arrays;

/** {@link DoubleScreen} in float lanes, twice as many at a time. */
final class FloatScreen implements Screen {
    private static final int BLOCK = 512;
    private static final float[] ZEROS = new float[BLOCK];
    private static final float NUDGE = 0x1.000002p-24f;

    private final Margin margin;
    private final float[] actual = new float[BLOCK];
    private final float[] expected = new float[BLOCK];
    private final float[] excess = new float[BLOCK];

    FloatScreen(Margin margin) {
        this.margin = margin;
    }

    @Override
    public boolean proves(Numbers allActual, Numbers allExpected, int from, int to) {
        for (int start = from, count; start < to; start += count) {
            count = Math.min(BLOCK, to - start);
            allActual.copy(start, actual, count);
            allExpected.copy(start, expected, count);
            if (margin instanceof Margin.Linear linear) {
                addLinear(actual, expected, excess, count, (float) linear.gapScale(), (float) linear.weight(), (float)
                        linear.offset());
            } else if (margin instanceof Margin.Stepped stepped) {
                addStepped(actual, expected, excess, count, (float) stepped.steps(), (float) stepped.offset());
                if (Double.isFinite(stepped.ceiling())) {
                    addLinear(expected, ZEROS, excess, count, 1, 0, (float) stepped.ceiling());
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
            float[] a, float[] e, float[] excess, int count, float scale, float weight, float offset) {
        for (int i = 0; i < count; i++) {
            float over = Math.abs(a[i] - e[i]) * scale - (Math.abs(e[i]) * weight + offset);
            excess[i] += over + Math.abs(over);
        }
    }

    private static void addStepped(float[] a, float[] e, float[] excess, int count, float steps, float offset) {
        for (int i = 0; i < count; i++) {
            float gap = Math.abs(a[i] - e[i]);
            float smaller = Math.abs(e[i]) - gap;
            float over = gap - (steps * ((smaller + smaller * NUDGE) - smaller) + offset);
            excess[i] += over + Math.abs(over);
        }
    }
}
