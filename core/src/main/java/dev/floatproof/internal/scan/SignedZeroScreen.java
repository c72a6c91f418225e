package dev.floatproof.internal.scan;

import dev.floatproof.internal.exact.Numbers;
import java.util.Arrays;

/** Adds to another screen, which takes the zeros as one point, that no zero meets one of the other sign. */
record SignedZeroScreen(Screen unsigned) implements Screen {
    @Override
    public boolean proves(Numbers actual, Numbers expected, int from, int to) {
        return unsigned.proves(actual, expected, from, to)
                && (areIdentical(actual, expected, from, to) || !hasOppositeZeros(actual, expected, from, to));
    }

    private static boolean areIdentical(Numbers actual, Numbers expected, int from, int to) {
        if (actual.array() instanceof double[] a && expected.array() instanceof double[] e) {
            return Arrays.equals(a, from, to, e, from, to);
        }
        return actual.array() instanceof float[] a
                && expected.array() instanceof float[] e
                && Arrays.equals(a, from, to, e, from, to);
    }

    /** With no branch, since zeros may lie anywhere. */
    private static boolean hasOppositeZeros(Numbers actual, Numbers expected, int from, int to) {
        long found = 0;
        for (int i = from; i < to; i++) {
            long first = Double.doubleToRawLongBits(actual.get(i));
            long second = Double.doubleToRawLongBits(expected.get(i));
            long zeroIfOpposite = (first << 1) | (first ^ second ^ Long.MIN_VALUE);
            found |= (zeroIfOpposite - 1) & ~zeroIfOpposite;
        }
        return found < 0;
    }
}
