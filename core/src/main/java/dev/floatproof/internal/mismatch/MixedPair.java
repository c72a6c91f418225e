package dev.floatproof.internal.mismatch;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Grid;
import dev.floatproof.internal.exact.Scalars;
import java.math.BigDecimal;
import java.util.Locale;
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

    /** Returns whether two numbers that are no floats are close. They have no ULPs, so only the other parts apply. */
    public static boolean areWithin(Tolerance tolerance, BigDecimal actual, BigDecimal expected) {
        Tolerance gaps = Tolerance.absolute(tolerance.absolutePart().orElse(0))
                .orRelative(tolerance.relativePart().orElse(0));
        return (tolerance.period().isPresent() ? gaps.modulo(tolerance.period().getAsDouble()) : gaps)
                .acceptsIn(FloatFormat.BINARY64, actual, expected);
    }

    /** Refuses an integer that is expected of a bit pattern, where it could be meant as either. */
    public static void refuseIntegerBeside(FloatFormat format, Object expected) {
        if (expected instanceof Integer || expected instanceof Long) {
            long whole = ((Number) expected).longValue();
            long bits = (whole < 0 && whole >> (format.width() - 1) == -1)
                    ? whole & (-1L >>> (Long.SIZE - format.width()))
                    : whole;
            String hex = "0x" + Long.toHexString(bits).toUpperCase(Locale.ROOT);
            String pattern = switch (format.width()) {
                case Byte.SIZE -> "(byte) " + hex;
                case Short.SIZE -> "(short) " + hex;
                default -> "FloatFormat." + format.name() + ".fromBits(" + hex + "L).doubleValue()";
            };
            throw new IllegalArgumentException("beside a " + format.describe() + " pattern, the integer " + expected
                    + " could be a number or a pattern; write " + expected + ".0 for the number"
                    + (Long.SIZE - Long.numberOfLeadingZeros(bits) > format.width()
                            ? ""
                            : ", or " + pattern + " for the pattern"));
        }
    }

    boolean isWithin(Tolerance tolerance) {
        FloatFormat format = Grid.of(floating.format()).format();
        if (!floating.isFinite()
                || (tolerance.hasSignedZeros() && floating.isZero() && floating.isNegative() && exact.signum() == 0)) {
            return false;
        }
        return isFloatActual
                ? tolerance.acceptsIn(format, floating.exactValue(), exact)
                : tolerance.acceptsIn(format, exact, floating.exactValue());
    }
}
