package dev.floatproof.format;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A binary floating-point format: a sign bit, a biased exponent and a fraction with a hidden leading bit. */
@SuppressWarnings("ImmutableEnumChecker") // a BigInteger is immutable, and the cache is invisible
public enum FloatFormat {
    /** The OCP 8-bit format with 4 exponent bits. It has no infinities and one NaN of each sign; overflow gives NaN. */
    FLOAT8_E4M3FN(4, 3, false),
    /** The OCP 8-bit format with 5 exponent bits. */
    FLOAT8_E5M2(5, 2, true),
    /** IEEE 754 half precision. */
    BINARY16(5, 10, true),
    /** The top 16 bits of a {@code float}. */
    BFLOAT16(8, 7, true),
    /** Java's {@code float}. */
    BINARY32(8, 23, true),
    /** Java's {@code double}. */
    BINARY64(11, 52, true),
    /** IEEE 754 quadruple precision. */
    BINARY128(15, 112, true);

    /** The longest text, in characters, that {@link #parse} reads. */
    public static final int MAX_TEXT_LENGTH = 100_000;

    private final int exponentBits;
    private final int fractionBits;
    private final boolean hasInfinities;
    private final BigInteger fractionMask;
    private final BigInteger patternCount;
    private final BigInteger maxFiniteBits;

    /** Filled on demand. A race only repeats the work, since the list is immutable. */
    private volatile @Nullable List<EdgeValue> edgeValues;

    FloatFormat(int exponentBits, int fractionBits, boolean hasInfinities) {
        this.exponentBits = exponentBits;
        this.fractionBits = fractionBits;
        this.hasInfinities = hasInfinities;
        this.fractionMask = BigInteger.ONE.shiftLeft(fractionBits).subtract(BigInteger.ONE);
        this.patternCount = BigInteger.ONE.shiftLeft(1 + exponentBits + fractionBits);
        BigInteger nonFinitePatterns = hasInfinities ? BigInteger.ONE.shiftLeft(fractionBits) : BigInteger.ONE;
        this.maxFiniteBits = BigInteger.ONE
                .shiftLeft(exponentBits + fractionBits)
                .subtract(nonFinitePatterns)
                .subtract(BigInteger.ONE);
    }

    /** Returns the number of bits in a pattern. */
    public int width() {
        return 1 + exponentBits + fractionBits;
    }

    /** Returns the width of the exponent field. */
    public int exponentBits() {
        return exponentBits;
    }

    /** Returns the width of the fraction field. */
    public int fractionBits() {
        return fractionBits;
    }

    /** Returns the number of significant bits in a normal number, the hidden bit included. */
    public int precision() {
        return fractionBits + 1;
    }

    /** Returns what is added to a normal number's exponent to give its exponent field. */
    public int bias() {
        return (1 << (exponentBits - 1)) - 1;
    }

    /** Returns the exponent of the smallest normal number. */
    public int minExponent() {
        return 1 - bias();
    }

    /** Returns the exponent of the largest finite number. */
    public int maxExponent() {
        return hasInfinities ? bias() : bias() + 1;
    }

    /** Returns whether the format has infinities. */
    public boolean hasInfinities() {
        return hasInfinities;
    }

    /** Returns the gap between 1 and the next value above it. */
    public double machineEpsilon() {
        return Math.scalb(1.0, -fractionBits);
    }

    /** Returns half of {@link #machineEpsilon}: the bound on the relative error of one rounding in the normal range. */
    public double unitRoundoff() {
        return machineEpsilon() / 2;
    }

    /** Returns the largest finite value. */
    public FloatValue maxValue() {
        return assemble(false, maxFiniteBits);
    }

    /** Returns the smallest positive normal value. */
    public FloatValue minNormal() {
        return assemble(false, BigInteger.ONE.shiftLeft(fractionBits));
    }

    /** Returns the smallest positive value, which is subnormal. */
    public FloatValue minValue() {
        return assemble(false, BigInteger.ONE);
    }

    /** Returns the values at which code tends to break, the most telling first. */
    public List<EdgeValue> edgeValues() {
        List<EdgeValue> known = edgeValues;
        if (known == null) {
            known = EdgeValue.listFor(this);
            edgeValues = known;
        }
        return known;
    }

    /**
     * Returns the value with this bit pattern, so that a negative {@code short} and its unsigned literal agree.
     *
     * @throws IllegalArgumentException unless {@code bits} is a zero- or sign-extended pattern of this width
     */
    public FloatValue fromBits(long bits) {
        return fromBits(BigInteger.valueOf(bits));
    }

    /**
     * Returns the value with this bit pattern.
     *
     * @throws IllegalArgumentException unless {@code bits} is a zero- or sign-extended pattern of this width
     */
    public FloatValue fromBits(BigInteger bits) {
        boolean signExtended = Objects.requireNonNull(bits, "bits is null").signum() < 0;
        if (bits.bitLength() > (signExtended ? width() - 1 : width())) {
            throw new IllegalArgumentException("the pattern " + (signExtended ? "-0x" : "0x")
                    + bits.abs().toString(16).toUpperCase(Locale.ROOT) + " does not fit the " + width() + " bits of "
                    + describe());
        }
        return new FloatValue(this, signExtended ? bits.add(patternCount) : bits);
    }

    /** Rounds once to nearest, ties to even. A NaN keeps its sign and the top of its payload. */
    public FloatValue round(double value) {
        if (this == BINARY64) {
            return FloatValue.of(value);
        }
        return this == BINARY32 && !Double.isNaN(value) ? FloatValue.of((float) value) : round(FloatValue.of(value));
    }

    /** Rounds once to nearest, ties to even. */
    public FloatValue round(long value) {
        return round(BigDecimal.valueOf(value));
    }

    /** Rounds once to nearest, ties to even. */
    public FloatValue round(BigDecimal value) {
        return ExactNumber.of(Objects.requireNonNull(value, "value is null")).roundTo(this);
    }

    /** Converts a value of any format, rounding once. A NaN of another format becomes quiet. */
    public FloatValue round(FloatValue value) {
        if (value.format() == this) {
            return value;
        }
        if (value.isNaN()) {
            BigInteger fraction = value.fraction().shiftLeft(fractionBits - value.format().fractionBits);
            return assemble(value.isNegative(), quietNaN().bits().or(fraction));
        }
        return value.isFinite() ? ExactNumber.of(value).roundTo(this) : overflow(value.isNegative());
    }

    /**
     * Rounds as {@link #round(double)} does, but gives the largest finite value of its sign for a number that would
     * overflow, and for an infinity. This is the saturating mode of fp8 hardware. A NaN stays a NaN.
     */
    public FloatValue roundSaturating(double value) {
        return roundSaturating(FloatValue.of(value));
    }

    /** Like {@link #roundSaturating(double)}, with only one rounding of an integer. */
    public FloatValue roundSaturating(long value) {
        return saturated(round(value));
    }

    /** Like {@link #roundSaturating(double)}. */
    public FloatValue roundSaturating(BigDecimal value) {
        return saturated(round(value));
    }

    /** Like {@link #roundSaturating(double)}, from any format. */
    public FloatValue roundSaturating(FloatValue value) {
        return value.isNaN() ? round(value) : saturated(round(value));
    }

    private FloatValue saturated(FloatValue rounded) {
        return rounded.isFinite() ? rounded : assemble(rounded.isNegative(), maxFiniteBits);
    }

    /**
     * Reads a number and rounds it once to nearest, ties to even. It takes decimals, hex floats such as {@code
     * 0x1.8p3}, {@code inf}, {@code NaN}, and bit patterns of this format's full width such as {@code 0x3F80_0000}.
     * Surrounding spaces, underscores between digits, a Unicode minus and Java's type suffixes change nothing.
     *
     * @throws NumberFormatException if the text is malformed, ambiguous or longer than {@link #MAX_TEXT_LENGTH}
     */
    public FloatValue parse(String text) {
        return new NumberText(text).read(this).roundTo(this);
    }

    /**
     * Returns the formats that a number's spelling points to: those as wide as a bit pattern, or the one that a Java
     * suffix names. A plain decimal points to none.
     */
    public static List<FloatFormat> impliedBy(String text) {
        return new NumberText(text).impliedFormats();
    }

    /** Returns the format as reports name it: {@code float}, {@code double}, {@code bfloat16} and so on. */
    public String describe() {
        return switch (this) {
            case BINARY32 -> "float";
            case BINARY64 -> "double";
            default -> name().toLowerCase(Locale.ROOT);
        };
    }

    BigInteger fractionMask() {
        return fractionMask;
    }

    BigInteger maxFiniteBits() {
        return maxFiniteBits;
    }

    FloatValue assemble(boolean negative, BigInteger magnitude) {
        return new FloatValue(this, negative ? magnitude.setBit(width() - 1) : magnitude);
    }

    /** The pattern after the largest finite one: infinity, or NaN where there is none. */
    FloatValue overflow(boolean negative) {
        return assemble(negative, maxFiniteBits.add(BigInteger.ONE));
    }

    FloatValue quietNaN() {
        return assemble(false, overflow(false).bits().setBit(fractionBits - 1));
    }
}
