package dev.floatproof.format;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a number as people and programs write it. */
final class NumberText {
    private static final String EXPONENT = "([+-]?+[0-9]++)";
    private static final Pattern DECIMAL =
            Pattern.compile("(?=\\.?[0-9])([0-9]*+)(?:\\.([0-9]*+))?+(?:e" + EXPONENT + ")?+[fd]?");
    private static final Pattern HEX_FLOAT =
            Pattern.compile("0x(?=\\.?[0-9a-f])([0-9a-f]*+)(?:\\.([0-9a-f]*+))?+p" + EXPONENT + "[fd]?");
    private static final Pattern BIT_PATTERN = Pattern.compile("(?:0x([0-9a-f]++)|0b([01]++))l?");
    private static final Pattern NON_FINITE = Pattern.compile("(?:(nan)|inf(?:inity)?|\u221E)f?");
    private static final Pattern ODD_SPACES = Pattern.compile("[\\h\uFEFF]");
    private static final Pattern DECIMAL_SEPARATORS = Pattern.compile("(?<=[0-9])_++(?=[0-9])");
    private static final Pattern HEX_SEPARATORS = Pattern.compile("(?<=[0-9a-f])_++(?=[0-9a-f])");

    /** Far outside every format whatever the digits, yet safe in {@code long} arithmetic. */
    private static final BigInteger EXPONENT_LIMIT = BigInteger.TEN.pow(12);

    private static final int QUOTED_LENGTH = 40;

    private final String original;
    private final boolean signed;
    private final boolean negative;
    private final String body;

    NumberText(String text) {
        original = Objects.requireNonNull(text, "text is null");
        if (text.length() > FloatFormat.MAX_TEXT_LENGTH) {
            throw refusal("it has " + text.length() + " characters and the limit is " + FloatFormat.MAX_TEXT_LENGTH);
        }
        String plain = ODD_SPACES
                .matcher(text)
                .replaceAll(" ")
                .strip()
                .replace('\u2212', '-')
                .toLowerCase(Locale.ROOT);
        negative = plain.startsWith("-");
        signed = negative || plain.startsWith("+");
        String unsigned = signed ? plain.substring(1) : plain;
        Pattern separators = unsigned.startsWith("0x") ? HEX_SEPARATORS : DECIMAL_SEPARATORS;
        body = unsigned.contains("_") ? separators.matcher(unsigned).replaceAll("") : unsigned;
    }

    Source read(FloatFormat format) {
        Matcher decimal = DECIMAL.matcher(body);
        if (decimal.matches()) {
            return new ExactNumber(
                    negative,
                    digits(decimal, 10),
                    exponent(decimal) - fraction(decimal).length(),
                    0);
        }
        Matcher hex = HEX_FLOAT.matcher(body);
        if (hex.matches()) {
            return new ExactNumber(
                    negative,
                    digits(hex, 16),
                    0,
                    exponent(hex) - 4L * fraction(hex).length());
        }
        Matcher pattern = BIT_PATTERN.matcher(body);
        if (pattern.matches()) {
            return new Source.Stored(
                    pattern.group(1) != null ? bits(pattern.group(1), 4, format) : bits(pattern.group(2), 1, format));
        }
        Matcher nonFinite = NON_FINITE.matcher(body);
        if (nonFinite.matches()) {
            FloatValue value = FloatValue.of(nonFinite.group(1) != null ? Double.NaN : Double.POSITIVE_INFINITY);
            return new Source.Stored(negative ? value.negate() : value);
        }
        throw refusal(diagnosis());
    }

    /** The formats that the text's own form points to: by a pattern's width, or by Java's suffix. */
    List<FloatFormat> impliedFormats() {
        Matcher pattern = BIT_PATTERN.matcher(body);
        if (pattern.matches()) {
            int width = pattern.group(1) != null
                    ? 4 * pattern.group(1).length()
                    : pattern.group(2).length();
            return Arrays.stream(FloatFormat.values())
                    .filter(format -> format.width() == width)
                    .toList();
        }
        if (body.endsWith("f") && !body.equals("inf")) {
            return List.of(FloatFormat.BINARY32);
        }
        return body.endsWith("d") ? List.of(FloatFormat.BINARY64) : List.of();
    }

    private FloatValue bits(String digits, int bitsPerDigit, FloatFormat format) {
        if (signed) {
            throw refusal("a bit pattern takes no sign, and a hex number needs an exponent such as p0");
        }
        if (digits.length() * bitsPerDigit != format.width()) {
            throw refusal(
                    "a " + format.describe() + " bit pattern has " + format.width() / bitsPerDigit + " digits, not "
                            + digits.length() + "; write all of them, or add an exponent such as p0 for a hex number");
        }
        return format.fromBits(new BigInteger(digits, 1 << bitsPerDigit));
    }

    private String diagnosis() {
        if (body.isEmpty()) {
            return "it has no digits";
        }
        if (body.contains(",")) {
            return "a comma may be a decimal mark or a thousands separator; use a point for decimals and no commas";
        }
        if (body.chars().anyMatch(Character::isWhitespace)) {
            return "it has a space inside, so it may be two numbers";
        }
        if (body.indexOf('.') != body.lastIndexOf('.')) {
            return "it has more than one point";
        }
        if (body.contains("_")) {
            return "an underscore may stand only between digits";
        }
        if (body.startsWith("0x")) {
            return "a hex float needs hex digits and a binary exponent, as in 0x1.8p3";
        }
        return "write a decimal (1.5e-3), a hex float (0x1.8p3), a bit pattern (0x3FC00000), inf or NaN";
    }

    private NumberFormatException refusal(String cause) {
        String quoted = original.length() > QUOTED_LENGTH ? original.substring(0, QUOTED_LENGTH) + "..." : original;
        return new NumberFormatException(
                "cannot read \"" + quoted.replaceAll("\\p{Cntrl}", " ") + "\" as a number: " + cause);
    }

    private static BigInteger digits(Matcher number, int radix) {
        return new BigInteger(number.group(1) + fraction(number), radix);
    }

    private static String fraction(Matcher number) {
        return Objects.requireNonNullElse(number.group(2), "");
    }

    private static long exponent(Matcher number) {
        BigInteger written = new BigInteger(Objects.requireNonNullElse(number.group(3), "0"));
        return written.min(EXPONENT_LIMIT).max(EXPONENT_LIMIT.negate()).longValue();
    }
}
