package dev.floatproof.compare.bulk;

import dev.floatproof.compare.exact.Numbers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Evaluates a {@link Margin} in float lanes, twice as many at a time. */
final class FloatScreen implements Screen {
    private static final int BLOCK = 512;
    private static final float[] ZEROS = new float[BLOCK];

    private final Margin margin;
    private final boolean inPlace;
    private float @Nullable [][] blocks;

    FloatScreen(Margin margin, boolean inPlace) {
        this.margin = margin;
        this.inPlace = inPlace && margin.ceiling() == null;
    }

    @Override
    public boolean proves(Numbers actual, Numbers expected, int from, int to) {
        if (inPlace && actual.array() instanceof float[] a && expected.array() instanceof float[] e) {
            return margin.maxExcess(a, e, from, to) == 0;
        }
        if (blocks == null) {
            blocks = new float[][] {new float[BLOCK], new float[BLOCK], new float[BLOCK]};
        }
        return provesCopies(actual, expected, from, to, blocks[0], blocks[1], blocks[2]);
    }

    private boolean provesCopies(
            Numbers actual, Numbers expected, int from, int to, float[] a, float[] e, float[] excess) {
        Margin ceiling = margin.ceiling();
        for (int start = from, count; start < to; start += count) {
            count = Math.min(BLOCK, to - start);
            actual.copy(start, a, count);
            expected.copy(start, e, count);
            margin.addExcess(a, e, excess, count);
            if (ceiling != null) {
                ceiling.addExcess(e, ZEROS, excess, count);
            }
        }
        int used = Math.min(BLOCK, to - from);
        if (Arrays.equals(excess, 0, used, ZEROS, 0, used)) {
            return true;
        }
        Arrays.fill(excess, 0);
        return false;
    }
}
