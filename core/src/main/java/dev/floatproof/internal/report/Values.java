package dev.floatproof.internal.report;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The words and facts for single numbers. */
public final class Values {
    /** How many digits a gap gets unless more are needed to see a verdict. */
    public static final int GAP_DIGITS = 3;

    private static final int MAX_DIGITS = 40;

    private Values() {}

    /**
     * Returns the shortest decimal, with {@code f} after a float's. A narrower value is shown as the double it equals,
     * since its own shortest decimal would make 65504 look like 65500.
     */
    public static String text(FloatValue value) {
        if (value.format() == FloatFormat.BINARY32) {
            return value + (value.isFinite() ? "f" : "");
        }
        return (value.format().width() < Float.SIZE ? FloatFormat.BINARY64.round(value) : value).toString();
    }

    static String expectedOf(ScalarMismatch pair) {
        return text(pair.expected(), pair.exactExpected());
    }

    static String actualOf(ScalarMismatch pair) {
        return text(pair.actual(), pair.exactActual());
    }

    private static String text(FloatValue nearest, Optional<BigDecimal> exact) {
        return exact.isPresent() ? real(exact.get()) : text(nearest);
    }

    /** The facts of both numbers. An exact number has no bits, so the nearest float stands under it. */
    static List<Fact> facts(ScalarMismatch pair) {
        return List.of(
                fact("expected", pair.expected(), pair.exactExpected()),
                fact("actual", pair.actual(), pair.exactActual()));
    }

    private static Fact fact(String key, FloatValue value, Optional<BigDecimal> exact) {
        return exact.isPresent() ? Fact.of(key, real(exact.get()), fact("nearest", value)) : fact(key, value);
    }

    /** Returns a number with its bits and exact value under it. */
    public static Fact fact(String key, FloatValue value) {
        Fact bits = Fact.of("bits", bits(value));
        Optional<Fact> origin = key.equals("expected") ? Optional.empty() : origin(value);
        if (origin.isPresent()) {
            return Fact.of(key, text(value), bits, origin.get());
        }
        return value.isFinite()
                ? Fact.of(
                        key,
                        text(value),
                        bits,
                        Fact.of(
                                "exact",
                                (value.isZero() && value.isNegative() ? "-" : "") + Decimals.text(value.exactValue())))
                : Fact.of(key, text(value), bits);
    }

    /** Returns {@link #fact} with Java code for the very same bits, unless the number as shown is that code. */
    public static Fact factWithLiteral(String key, FloatValue value) {
        Fact fact = fact(key, value);
        if (literal(value).equals(fact.value())) {
            return fact;
        }
        return new Fact(
                key,
                fact.value(),
                Stream.concat(fact.details().stream(), Stream.of(Fact.of("java", literal(value))))
                        .toList());
    }

    /** Returns the pattern, the hex float and the class: {@code 0x3F800000 (0x1.0p0, normal float)}. */
    public static String bits(FloatValue given) {
        FloatValue value = untraced(given);
        return value.toBitsString() + "  (" + (value.isFinite() ? value.toHexString() + ", " : "") + kind(value) + ")";
    }

    /** Returns the class and format, with a NaN's sign and payload. */
    public static String kind(FloatValue given) {
        FloatValue value = untraced(given);
        String format = value.format().describe();
        if (value.isNaN()) {
            return format + " " + value.floatClass().describe() + (value.isNegative() ? ", sign bit set" : "")
                    + ", payload 0x" + value.nanPayload().toString(16).toUpperCase(Locale.ROOT);
        }
        return (value.isZero() ? (value.isNegative() ? "negative " : "positive ") : "")
                + value.floatClass().describe() + " " + format;
    }

    /** Returns Java code for the very same bits. */
    public static String literal(FloatValue given) {
        FloatValue value = untraced(given);
        boolean isFloat = value.format() == FloatFormat.BINARY32;
        if (!isFloat && value.format() != FloatFormat.BINARY64) {
            String bits = value.format().width() > Long.SIZE
                    ? "new BigInteger(\"" + value.bits().toString(16) + "\", 16)"
                    : value.toBitsString();
            return "FloatFormat." + value.format().name() + ".fromBits(" + bits + ")";
        }
        if (value.isFinite()) {
            return text(value);
        }
        String type = isFloat ? "Float." : "Double.";
        if (!value.isNaN()) {
            return type + (value.isNegative() ? "NEGATIVE_INFINITY" : "POSITIVE_INFINITY");
        }
        if (value.equals(value.format().round(Double.NaN))) {
            return type + "NaN";
        }
        return type
                + (isFloat
                        ? "intBitsToFloat(" + value.toBitsString() + ")"
                        : "longBitsToDouble(" + value.toBitsString() + "L)");
    }

    /** Returns a value as it would be without the payload by which the agent traces a NaN. */
    public static FloatValue untraced(FloatValue value) {
        return value.isNaN() && AgentHooks.isTraced(asDoubleBits(value))
                ? value.format().fromBits(value.bits().xor(value.nanPayload()))
                : value;
    }

    /** Returns where a NaN was made, if the agent is there to say. */
    static Optional<Fact> origin(FloatValue value) {
        String origin = value.isNaN() ? AgentHooks.originOf(asDoubleBits(value)) : null;
        return origin == null ? Optional.empty() : Optional.of(Fact.of("origin", origin));
    }

    private static long asDoubleBits(FloatValue nan) {
        return FloatFormat.BINARY64.round(nan).bits().longValue();
    }

    /** Returns a gap with enough digits to see on which side of a limit it lies, where 40 digits are enough. */
    public static String gap(BigDecimal gap, BigDecimal limit) {
        return Decimals.text(gap, digitsToTell(gap, limit).orElse(GAP_DIGITS));
    }

    /** Like {@link #gap(BigDecimal, BigDecimal)}, against a limit as it is printed. */
    public static String gap(BigDecimal gap, OptionalDouble limit) {
        return gap(gap, printed(limit.orElse(0)));
    }

    /** Returns a real number in full if it is short, and otherwise its first 40 digits marked as rounded. */
    public static String real(BigDecimal value) {
        BigDecimal rounded = value.round(new MathContext(MAX_DIGITS));
        return (rounded.compareTo(value) == 0 ? "" : "about ") + Decimals.text(rounded);
    }

    static BigDecimal printed(double limit) {
        return FloatValue.of(limit).shortestDecimal();
    }

    static OptionalInt digitsToTell(BigDecimal gap, BigDecimal limit) {
        int side = gap.compareTo(limit);
        for (int digits = GAP_DIGITS; digits <= MAX_DIGITS; digits++) {
            if (gap.round(new MathContext(digits)).compareTo(limit) == side) {
                return OptionalInt.of(digits);
            }
        }
        return OptionalInt.empty();
    }
}
