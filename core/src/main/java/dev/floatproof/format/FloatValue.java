package dev.floatproof.format;

import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One bit pattern of a format. Two values are equal when their formats and bits are, so the zeros differ and a NaN
 * equals itself.
 *
 * @param format the layout of the bits
 * @param bits the pattern, unsigned
 */
public record FloatValue(FloatFormat format, BigInteger bits) {
    /** Refuses a pattern that is negative or too wide. {@link FloatFormat#fromBits} also takes sign-extended ones. */
    public FloatValue {
        if (bits.signum() < 0 || bits.bitLength() > format.width()) {
            throw new IllegalArgumentException(bits + " is not an unsigned " + format.width() + "-bit pattern");
        }
    }

    /** Returns the raw bits of a double. */
    public static FloatValue of(double value) {
        return FloatFormat.BINARY64.fromBits(Double.doubleToRawLongBits(value));
    }

    /** Returns the raw bits of a float, without the widening that may quiet a signalling NaN. */
    public static FloatValue of(float value) {
        return FloatFormat.BINARY32.fromBits(Integer.toUnsignedLong(Float.floatToRawIntBits(value)));
    }

    /** Returns an integer as a double, and refuses one that a double cannot hold. */
    public static FloatValue of(long value) {
        FloatValue rounded = of((double) value);
        if (rounded.exactValue().compareTo(BigDecimal.valueOf(value)) != 0) {
            throw new IllegalArgumentException(value + " is not exactly a double; cast it if rounding is meant");
        }
        return rounded;
    }

    /** Returns whether the sign bit is set, as it is for negative zero and some NaNs. */
    public boolean isNegative() {
        return bits.bitLength() == format.width();
    }

    /** Returns the exponent field. */
    public int biasedExponent() {
        return bits.shiftRight(format.fractionBits()).intValue() & ((1 << format.exponentBits()) - 1);
    }

    /** Returns the fraction field. */
    public BigInteger fraction() {
        return bits.and(format.fractionMask());
    }

    /** Returns the kind of value. */
    public FloatClass floatClass() {
        BigInteger magnitude = magnitude();
        if (magnitude.compareTo(format.maxFiniteBits()) <= 0) {
            if (magnitude.signum() == 0) {
                return FloatClass.ZERO;
            }
            return magnitude.bitLength() > format.fractionBits() ? FloatClass.NORMAL : FloatClass.SUBNORMAL;
        }
        if (magnitude.getLowestSetBit() >= format.fractionBits()) {
            return FloatClass.INFINITE;
        }
        return magnitude.testBit(format.fractionBits() - 1) ? FloatClass.QUIET_NAN : FloatClass.SIGNALING_NAN;
    }

    /** Returns whether this is neither an infinity nor a NaN. */
    public boolean isFinite() {
        return magnitude().compareTo(format.maxFiniteBits()) <= 0;
    }

    /** Returns whether this is a zero of either sign. */
    public boolean isZero() {
        return floatClass() == FloatClass.ZERO;
    }

    /** Returns whether this is a NaN of either kind. */
    public boolean isNaN() {
        return !isFinite() && floatClass() != FloatClass.INFINITE;
    }

    /**
     * Returns a NaN's fraction without its quiet bit.
     *
     * @throws ArithmeticException if this is not a NaN
     */
    public BigInteger nanPayload() {
        if (!isNaN()) {
            throw new ArithmeticException(this + " is not a NaN, so it has no payload");
        }
        return fraction().clearBit(format.fractionBits() - 1);
    }

    /**
     * Returns the real number stored.
     *
     * @throws ArithmeticException for an infinity or a NaN
     */
    public BigDecimal exactValue() {
        requireFinite("exact value");
        return Decimals.exact(isNegative() ? significand().negate() : significand(), ulpExponent());
    }

    /** Returns the nearest double, which is exact for every format but binary128. */
    public double doubleValue() {
        if (format == FloatFormat.BINARY64) {
            return Double.longBitsToDouble(bits.longValue());
        }
        if (format.width() < Double.SIZE && isFinite()) {
            return Math.scalb(significand().doubleValue(), ulpExponent()) * (isNegative() ? -1 : 1);
        }
        return Double.longBitsToDouble(FloatFormat.BINARY64.round(this).bits.longValue());
    }

    /** Returns the nearest float. */
    public float floatValue() {
        return Float.intBitsToFloat(FloatFormat.BINARY32.round(this).bits.intValue());
    }

    /**
     * Returns the signed number of steps from zero. Both zeros are at 0, and infinity is one step past the largest
     * finite value.
     *
     * @throws IllegalArgumentException for a NaN
     */
    public BigInteger ordinal() {
        if (isNaN()) {
            throw new IllegalArgumentException("NaN has no place among the numbers, so no ULP distance to any");
        }
        return isNegative() ? magnitude().negate() : magnitude();
    }

    /** Returns this value with its sign bit flipped. */
    public FloatValue negate() {
        return format.width() <= Long.SIZE
                ? format.fromBits(bits.longValue() ^ (1L << (format.width() - 1)))
                : new FloatValue(format, bits.flipBit(format.width() - 1));
    }

    /** Returns this value with its sign bit clear. */
    public FloatValue abs() {
        return isNegative() ? negate() : this;
    }

    /** Returns the next value above, like {@link Math#nextUp}. Past the largest value comes infinity, or else NaN. */
    public FloatValue nextUp() {
        if (isNaN() || (!isFinite() && !isNegative())) {
            return this;
        }
        BigInteger next = ordinal().add(BigInteger.ONE);
        return format.assemble(next.signum() <= 0, next.abs());
    }

    /** Returns the next value below, like {@link Math#nextDown}. */
    public FloatValue nextDown() {
        return negate().nextUp().negate();
    }

    /**
     * Returns the worth of the last fraction bit, like {@link Math#ulp}.
     *
     * @throws ArithmeticException for an infinity or a NaN
     */
    public BigDecimal ulp() {
        requireFinite("ULP");
        return Decimals.powerOfTwo(ulpExponent());
    }

    /**
     * Returns the decimal with the fewest digits that rounds to this value; of two, the nearer.
     *
     * @throws ArithmeticException for an infinity or a NaN
     */
    public BigDecimal shortestDecimal() {
        requireFinite("decimal");
        return isZero() ? BigDecimal.ZERO : ShortestDecimal.of(this);
    }

    /** Returns the pattern in upper-case hex at full width, such as {@code 0x3DCCCCCD}. */
    public String toBitsString() {
        return "0x" + padded(bits, 16, format.width() / 4).toUpperCase(Locale.ROOT);
    }

    /** Returns the sign, exponent and fraction fields in binary, with a space between them. */
    public String toFieldsString() {
        String all = padded(bits, 2, format.width());
        int fractionStart = 1 + format.exponentBits();
        return all.charAt(0) + " " + all.substring(1, fractionStart) + " " + all.substring(fractionStart);
    }

    /** Returns a hex float like {@link Double#toHexString}, such as {@code 0x1.99999ap-4}. */
    public String toHexString() {
        if (!isFinite()) {
            return toString();
        }
        BigInteger field = fraction();
        int digits = field.signum() == 0 ? 1 : (format.fractionBits() - field.getLowestSetBit() + 3) / 4;
        String fraction = padded(field.shiftLeft(4 * digits - format.fractionBits()), 16, digits);
        int exponent = isZero() ? 0 : ulpExponent() + format.fractionBits();
        return sign() + (biasedExponent() == 0 ? "0x0." : "0x1.") + fraction + "p" + exponent;
    }

    // Written out, since a record's own are linked on first use, which takes milliseconds.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FloatValue that && format == that.format && bits.equals(that.bits);
    }

    @Override
    public int hashCode() {
        return 31 * format.width() + bits.hashCode();
    }

    /** Returns the shortest decimal, the same on every JDK: {@code 0.1}, {@code -0.0}, {@code 2e23}, {@code NaN}. */
    @Override
    public String toString() {
        if (!isFinite()) {
            return isNaN() ? "NaN" : sign() + "Infinity";
        }
        String text = Decimals.text(shortestDecimal().abs());
        return sign() + text + (text.contains(".") || text.contains("e") ? "" : ".0");
    }

    BigInteger significand() {
        return biasedExponent() == 0 ? fraction() : fraction().setBit(format.fractionBits());
    }

    int ulpExponent() {
        return Math.max(biasedExponent(), 1) - format.bias() - format.fractionBits();
    }

    private BigInteger magnitude() {
        return isNegative() ? bits.clearBit(format.width() - 1) : bits;
    }

    private String sign() {
        return isNegative() ? "-" : "";
    }

    private void requireFinite(String wanted) {
        if (!isFinite()) {
            throw new ArithmeticException(this + " has no " + wanted);
        }
    }

    private static String padded(BigInteger value, int radix, int digits) {
        String text = value.toString(radix);
        return "0".repeat(digits - text.length()) + text;
    }
}
