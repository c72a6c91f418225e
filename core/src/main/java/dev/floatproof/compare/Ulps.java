package dev.floatproof.compare;

import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Scalars;
import java.math.BigInteger;

/**
 * ULP distances: whole steps between representable values. The two zeros are one point, counting goes on across zero,
 * and infinity is one step past the largest finite value. NaN is refused with an {@link IllegalArgumentException}.
 */
public final class Ulps {
    private Ulps() {}

    /** Returns the steps between two doubles, which can exceed {@code Long.MAX_VALUE}. */
    public static BigInteger distance(double a, double b) {
        return distance(FloatValue.of(a), FloatValue.of(b));
    }

    /** Returns the steps between two floats. */
    public static BigInteger distance(float a, float b) {
        return distance(FloatValue.of(a), FloatValue.of(b));
    }

    /** Counts in float, and refuses an integer that Java would have rounded. */
    public static BigInteger distance(float a, long b) {
        return distance(a, Scalars.exactFloat(b));
    }

    /** Counts in float, and refuses an integer that Java would have rounded. */
    public static BigInteger distance(long a, float b) {
        return distance(b, a);
    }

    /** Counts in double, and refuses an integer that is no double. */
    public static BigInteger distance(long a, long b) {
        return distance(FloatValue.of(a), FloatValue.of(b));
    }

    /** Returns the steps between two values of one format. */
    public static BigInteger distance(FloatValue a, FloatValue b) {
        if (a.format() != b.format()) {
            throw new IllegalArgumentException("steps are counted in one format, but the values are "
                    + a.format().describe() + " and " + b.format().describe());
        }
        return a.ordinal().subtract(b.ordinal()).abs();
    }
}
