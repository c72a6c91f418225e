package dev.floatproof.internal.scan;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.exact.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * Screens runs that are dense in matching infinities or NaNs, which no margin can prove. It sets those pairs to zero in a copy,
 * with no branch to mispredict, and leaves the rest to the margins.
 */
final class NonFiniteScreen implements Screen {
    private static final int BLOCK = 1024;
    private static final long INFINITY = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);

    private final Tolerance tolerance;

    private double[] a = {};
    private double[] e = {};
    private @Nullable Screen margins;

    NonFiniteScreen(Tolerance tolerance) {
        this.tolerance = tolerance;
    }

    @Override
    public boolean proves(Numbers actual, Numbers expected, int from, int to) {
        if (a.length == 0) {
            a = new double[BLOCK];
            e = new double[BLOCK];
        }
        Numbers actualCopy = Numbers.of(a).standingFor(actual.format());
        Numbers expectedCopy = Numbers.of(e);
        if (margins == null) {
            margins = new ScreenChain(Screen.forFiniteValues(tolerance, actualCopy, expectedCopy));
        }
        for (int start = from, count; start < to; start += count) {
            count = Math.min(BLOCK, to - start);
            actual.copy(start, a, count);
            expected.copy(start, e, count);
            blankMatches(a, e, count, tolerance.acceptsBothNaN() ? -1 : 0);
            if (!margins.proves(actualCopy, expectedCopy, 0, count)) {
                return false;
            }
        }
        return true;
    }

    /** Each condition is the sign bit of a long. */
    private static void blankMatches(double[] a, double[] e, int count, long nanMatches) {
        for (int i = 0; i < count; i++) {
            long first = Double.doubleToRawLongBits(a[i]);
            long second = Double.doubleToRawLongBits(e[i]);
            long firstRoom = INFINITY - (first & Long.MAX_VALUE);
            long bothNaN = firstRoom & (INFINITY - (second & Long.MAX_VALUE));
            long notSameInfinity = firstRoom | (first ^ second);
            long sameInfinity = (notSameInfinity - 1) & ~notSameInfinity;
            long kept = ~(((bothNaN & nanMatches) | sameInfinity) >> 63);
            a[i] = Double.longBitsToDouble(first & kept);
            e[i] = Double.longBitsToDouble(second & kept);
        }
    }
}
