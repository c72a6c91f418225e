package dev.floatproof.internal.mismatch;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.Ulps;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Grid;
import dev.floatproof.internal.exact.Reals;
import dev.floatproof.internal.exact.Scalars;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Objects;

/**
 * A float and an exact number, such as a {@code long} or a {@code BigDecimal}, which is never rounded first.
 *
 * @param isFloatActual whether the float is the actual value
 */
public record MixedPair(FloatValue floating, BigDecimal exact, boolean isFloatActual) {
    static MixedPair of(Object actual, Object expected) {
        FloatValue floating = Scalars.valueOf(actual);
        return floating != null
                ? new MixedPair(floating, Scalars.exactValue(expected), true)
                : new MixedPair(Objects.requireNonNull(Scalars.valueOf(expected)), Scalars.exactValue(actual), false);
    }

    /** Returns whether the absolute or the relative part of a tolerance accepts two real numbers. */
    public static boolean areWithin(Tolerance tolerance, BigDecimal actual, BigDecimal expected) {
        BigDecimal gap = Reals.difference(actual, expected).abs();
        BigDecimal larger = actual.abs().max(expected.abs());
        return gap.compareTo(new BigDecimal(tolerance.absolutePart().orElse(0))) <= 0
                || gap.compareTo(new BigDecimal(tolerance.relativePart().orElse(0)).multiply(larger)) <= 0;
    }

    boolean isWithin(Tolerance tolerance) {
        FloatFormat format = Grid.of(floating.format()).format();
        if (!floating.isFinite()) {
            return false;
        }
        FloatValue nearest = format.round(exact);
        return areWithin(tolerance, floating.exactValue(), exact)
                || (tolerance.ulpsPart().isPresent()
                        && nearest.isFinite()
                        && Ulps.distance(floating, nearest)
                                        .compareTo(BigInteger.valueOf(
                                                tolerance.ulpsPart().getAsLong()))
                                <= 0);
    }
}
