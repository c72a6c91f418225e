package dev.floatproof.internal.scan;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Numbers;

/**
 * Proves small numbers of one format close by their bits, among the subnormals too, where no margin holds. Patterns
 * below 2 in magnitude are finite, and differ by at least 2^30 if their signs do. Otherwise they differ by their distance
 * in ULPs. Each condition is the sign bit of an integer.
 */
record SubnormalScreen(int steps) implements Screen {
    private static final int MAX_STEPS = 1 << 28;

    static SubnormalScreen within(long steps) {
        return new SubnormalScreen((int) Math.min(steps, MAX_STEPS));
    }

    @Override
    public boolean proves(Numbers actual, Numbers expected, int from, int to) {
        if (actual.format() == FloatFormat.BINARY64) {
            return actual.array() instanceof double[] a
                    && expected.array() instanceof double[] e
                    && faults(a, e, from, to, steps) >= 0;
        }
        return actual.array() instanceof float[] a
                && expected.array() instanceof float[] e
                && faults(a, e, from, to, steps) >= 0;
    }

    private static long faults(double[] a, double[] e, int from, int to, long steps) {
        long faults = 0;
        for (int i = from; i < to; i++) {
            long first = Double.doubleToRawLongBits(a[i]);
            long second = Double.doubleToRawLongBits(e[i]);
            long apart = first - second;
            faults |= (steps + apart) | (steps - apart) | ((first | second) << 1);
        }
        return faults;
    }

    private static int faults(float[] a, float[] e, int from, int to, int steps) {
        int faults = 0;
        for (int i = from; i < to; i++) {
            int first = Float.floatToRawIntBits(a[i]);
            int second = Float.floatToRawIntBits(e[i]);
            int apart = first - second;
            faults |= (steps + apart) | (steps - apart) | ((first | second) << 1);
        }
        return faults;
    }
}
