package dev.floatproof.compare.bulk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.format.FloatFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Screens runs that hold matching infinities or NaNs, which no margin can prove. It sets those pairs to zero in a copy,
 * with no branch to mispredict, and leaves the rest to the margins.
 */
final class NonFiniteScreen implements Screen {
    private static final int BLOCK = 1024;
    private static final long INFINITY = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);

    private final Tolerance tolerance;
    private final FloatFormat format;
    private final boolean inPlace;
    private final List<Screen> screens = new ArrayList<>();
    private double[] actualBlock = {};
    private double[] expectedBlock = {};

    NonFiniteScreen(Tolerance tolerance, FloatFormat format, boolean inPlace) {
        this.tolerance = tolerance;
        this.format = format;
        this.inPlace = inPlace;
    }

    @Override
    public boolean proves(Numbers actual, Numbers expected, int from, int to) {
        if (screens.isEmpty()) {
            for (Margin margin : Margin.allFor(tolerance, format, FloatFormat.BINARY64)) {
                screens.add(new DoubleScreen(margin, inPlace));
            }
            actualBlock = new double[BLOCK];
            expectedBlock = new double[BLOCK];
        }
        for (int start = from, count; start < to; start += count) {
            count = Math.min(BLOCK, to - start);
            actual.copy(start, actualBlock, count);
            expected.copy(start, expectedBlock, count);
            blankMatches(actualBlock, expectedBlock, count, tolerance.acceptsBothNaN() ? -1 : 0);
            if (!provesBlock(count)) {
                return false;
            }
        }
        return true;
    }

    private boolean provesBlock(int count) {
        Numbers actual = Numbers.of(actualBlock, "actual");
        Numbers expected = Numbers.of(expectedBlock, "expected");
        for (int i = 0; i < screens.size(); i++) {
            if (screens.get(i).proves(actual, expected, 0, count)) {
                Collections.swap(screens, 0, i);
                return true;
            }
        }
        return false;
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
