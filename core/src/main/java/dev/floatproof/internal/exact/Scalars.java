package dev.floatproof.internal.exact;

import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Conversions of single numbers that are exact or refused. */
public final class Scalars {
    private Scalars() {}

    /** Returns the raw bits of a {@code Double}, {@code Float} or {@code FloatValue}, and null for anything else. */
    public static @Nullable FloatValue valueOf(@Nullable Object object) {
        if (object instanceof Double number) {
            return FloatValue.of(number.doubleValue());
        }
        if (object instanceof Float number) {
            return FloatValue.of(number.floatValue());
        }
        return object instanceof FloatValue value ? value : null;
    }

    /** Returns a float's bits as a {@code Float}, and any other value as a {@code Double}. */
    public static Number box(FloatValue value) {
        return value.format() == FloatFormat.BINARY32 ? (Number) value.floatValue() : (Number) value.doubleValue();
    }

    /** Returns whether this is a {@code Double}, {@code Float} or {@code FloatValue}. */
    public static boolean isScalar(@Nullable Object object) {
        return object instanceof Double || object instanceof Float || object instanceof FloatValue;
    }

    /** Returns the value of a finite scalar, or of one of the JDK's immutable integers and decimals. */
    public static BigDecimal exactValue(Object number) {
        FloatValue scalar = valueOf(number);
        if (scalar != null) {
            return scalar.exactValue();
        }
        if (number instanceof BigInteger integer) {
            return new BigDecimal(integer);
        }
        return number instanceof BigDecimal decimal ? decimal : BigDecimal.valueOf(((Number) number).longValue());
    }

    /** Returns any number as a double, with an exact number past the range as the largest finite one. */
    public static double nearestDouble(Object number) {
        if (number instanceof FloatValue value) {
            return value.doubleValue();
        }
        double rounded = ((Number) number).doubleValue();
        return Double.isInfinite(rounded) && !isScalar(number) ? Math.copySign(Double.MAX_VALUE, rounded) : rounded;
    }

    /** Returns the format of a {@linkplain #isScalar scalar}. */
    public static FloatFormat formatOf(Object scalar) {
        if (scalar instanceof Double) {
            return FloatFormat.BINARY64;
        }
        return scalar instanceof FloatValue value ? value.format() : FloatFormat.BINARY32;
    }

    /** Returns a {@linkplain #isScalar scalar} as a double, and refuses one of a wider format. */
    public static double widen(Object scalar) {
        return scalar instanceof FloatValue value
                ? Grid.of(value.format()).format().round(value).doubleValue()
                : ((Number) scalar).doubleValue();
    }

    /**
     * Returns the value of a narrower format that a number stands for. A NaN keeps its kind and payload; if the format has
     * no such NaN it is returned as it is, so that no check of bits sees a payload cut short. A NaN with no
     * payload, such as Java's own, fits every format.
     */
    public static FloatValue narrow(FloatValue value, FloatFormat format) {
        FloatValue rounded = format.round(value);
        if (!value.isNaN() || value.format() == format || value.nanPayload().signum() == 0) {
            return rounded;
        }
        FloatValue nan = value.floatClass() == FloatClass.QUIET_NAN
                ? rounded
                : format.fromBits(rounded.bits().clearBit(format.fractionBits() - 1));
        int dropped = value.format().fractionBits() - format.fractionBits();
        return nan.isNaN() && nan.fraction().shiftLeft(dropped).equals(value.fraction()) ? nan : value;
    }

    /** Returns whether an integer is small enough that a double holds it whatever its bits. */
    public static boolean isSurelyDouble(long number) {
        return number >= -(1L << 53) && number <= 1L << 53;
    }

    /** Returns minus a float or an exact number. */
    public static Object negated(Object number) {
        FloatValue value = valueOf(number);
        if (value == null) {
            if (number instanceof Integer whole && whole != Integer.MIN_VALUE) {
                return -whole;
            }
            return number instanceof Long whole && whole != Long.MIN_VALUE
                    ? (Object) (-whole)
                    : exactValue(number).negate();
        }
        return number instanceof FloatValue ? value.negate() : box(value.negate());
    }

    /** Returns an integer as a double. */
    public static double exactDouble(long number) {
        return isSurelyDouble(number) ? (double) number : FloatValue.of(number).doubleValue();
    }

    /** Returns an integer as a float. */
    public static float exactFloat(long number) {
        if (new BigDecimal((float) number).compareTo(BigDecimal.valueOf(number)) != 0) {
            throw new IllegalArgumentException(number + " is not exactly a float; cast it if rounding is meant");
        }
        return (float) number;
    }
}
