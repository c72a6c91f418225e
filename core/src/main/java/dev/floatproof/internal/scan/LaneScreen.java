package dev.floatproof.internal.scan;

import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.Criterion;
import java.util.Arrays;

/**
 * Evaluates a {@link Margin} on small copies, a block at a time, and adds up the excess at each place in a block: a lane.
 * If only a few lanes have any, the exact rule decides their pairs.
 */
abstract sealed class LaneScreen implements Screen {
    /** A quarter of the pairs by the exact rule cost about as much as a screen does. */
    private static final int LANES_PER_SUSPECT = 4;

    private final Criterion criterion;
    private final int lanes;

    LaneScreen(Criterion criterion, int lanes) {
        this.criterion = criterion;
        this.lanes = lanes;
    }

    /** Makes room when first asked, since an earlier screen may leave this one nothing to do. */
    abstract void clear(int used);

    abstract void addBlock(Numbers actual, Numbers expected, int start, int count);

    /** Returns the distance from {@code from} to the next lane with an excess, or -1 if there is none before {@code to}. */
    abstract int lanesToSuspect(int from, int to);

    @Override
    public final boolean proves(Numbers actual, Numbers expected, int from, int to) {
        int used = Math.min(lanes, to - from);
        clear(used);
        for (int start = from, count; start < to; start += count) {
            count = Math.min(lanes, to - start);
            addBlock(actual, expected, start, count);
        }
        for (int lane = 0, allowed = used / LANES_PER_SUSPECT; ; lane++, allowed--) {
            int skipped = lanesToSuspect(lane, used);
            if (skipped < 0) {
                return true;
            }
            lane += skipped;
            if (allowed == 0) {
                return false;
            }
            for (long index = (long) from + lane; index < to; index += lanes) {
                if (ExactRule.firstFailure(actual, expected, criterion, (int) index, (int) index + 1) == index) {
                    return false;
                }
            }
        }
    }

    static final class OfDoubles extends LaneScreen {
        private static final int LANES = 256;
        private static final double[] ZEROS = new double[LANES];

        private final Margin margin;
        private double[] a = {};
        private double[] e = {};
        private double[] excess = {};

        OfDoubles(Margin margin, Criterion criterion) {
            super(criterion, LANES);
            this.margin = margin;
        }

        @Override
        void clear(int used) {
            if (excess.length < used) {
                a = new double[LANES];
                e = new double[LANES];
                excess = new double[LANES];
            }
            Arrays.fill(excess, 0, used, 0);
        }

        @Override
        void addBlock(Numbers actual, Numbers expected, int start, int count) {
            actual.copy(start, a, count);
            expected.copy(start, e, count);
            margin.addExcess(a, e, excess, count);
            Margin ceiling = margin.ceiling();
            if (ceiling != null) {
                ceiling.addExcess(e, ZEROS, excess, count);
            }
        }

        @Override
        int lanesToSuspect(int from, int to) {
            return Arrays.mismatch(excess, from, to, ZEROS, from, to);
        }
    }

    static final class OfFloats extends LaneScreen {
        private static final int LANES = 512;
        private static final float[] ZEROS = new float[LANES];

        private final Margin margin;
        private float[] a = {};
        private float[] e = {};
        private float[] excess = {};

        OfFloats(Margin margin, Criterion criterion) {
            super(criterion, LANES);
            this.margin = margin;
        }

        @Override
        void clear(int used) {
            if (excess.length < used) {
                a = new float[LANES];
                e = new float[LANES];
                excess = new float[LANES];
            }
            Arrays.fill(excess, 0, used, 0);
        }

        @Override
        void addBlock(Numbers actual, Numbers expected, int start, int count) {
            actual.copy(start, a, count);
            expected.copy(start, e, count);
            margin.addExcess(a, e, excess, count);
            Margin ceiling = margin.ceiling();
            if (ceiling != null) {
                ceiling.addExcess(e, ZEROS, excess, count);
            }
        }

        @Override
        int lanesToSuspect(int from, int to) {
            return Arrays.mismatch(excess, from, to, ZEROS, from, to);
        }
    }
}
