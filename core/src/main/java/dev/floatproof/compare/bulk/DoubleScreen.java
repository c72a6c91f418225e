package dev.floatproof.compare.bulk;

import dev.floatproof.compare.exact.Numbers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Evaluates a {@link Margin} in double lanes. */
final class DoubleScreen implements Screen {
    private static final int BLOCK = 256;
    private static final double[] ZEROS = new double[BLOCK];

    private final Margin margin;
    private final boolean inPlace;
    private double @Nullable [][] blocks;

    DoubleScreen(Margin margin, boolean inPlace) {
        this.margin = margin;
        this.inPlace = inPlace && margin.ceiling() == null;
    }

    @Override
    public boolean proves(Numbers actual, Numbers expected, int from, int to) {
        if (inPlace && actual.array() instanceof double[] a && expected.array() instanceof double[] e) {
            return margin.maxExcess(a, e, from, to) == 0;
        }
        if (blocks == null) {
            blocks = new double[][] {new double[BLOCK], new double[BLOCK], new double[BLOCK]};
        }
        return provesCopies(actual, expected, from, to, blocks[0], blocks[1], blocks[2]);
    }

    private boolean provesCopies(
            Numbers actual, Numbers expected, int from, int to, double[] a, double[] e, double[] excess) {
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
