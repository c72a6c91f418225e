package dev.floatproof.files;

import com.fasterxml.jackson.core.io.NumberInput;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads numbers as Java, Python, C and Fortran write them. */
final class Numerals {
    /** Exact arithmetic on anything longer would be slow. */
    static final int MAX_LENGTH = 10_000;

    static final int MAX_EXPONENT_DIGITS = 4;

    private static final int LONG_DIGITS = 18;
    private static final char UNICODE_MINUS = '\u2212';
    private static final Set<String> NANS = Set.of("nan", "NaN", "NAN");
    private static final Set<String> INFINITIES = Set.of("inf", "Inf", "INF", "infinity", "Infinity", "\u221E");

    private Numerals() {}

    /**
     * Returns a whole number as a {@code Long} or a {@code BigInteger}, and any other as a {@code Double}, or as a
     * {@code BigDecimal} if no double is near it. Returns null for all else, which takes in codes such as 007.
     */
    static @Nullable Object parse(char[] text, int from, int to) {
        return parse(text, from, to, false);
    }

    /** With {@code isExact}, every decimal but zero is a {@code BigDecimal}. */
    static @Nullable Object parse(char[] text, int from, int to, boolean isExact) {
        int start = from < to && isSign(text[from]) ? from + 1 : from;
        boolean isNegative = start > from && text[from] != '+';
        int whole = digitsEnd(text, start, to);
        if (start == to || to - from > MAX_LENGTH) {
            return null;
        }
        if (whole == to) {
            return text[start] == '0' && to - start > 1 ? null : whole(text, start, to, isNegative);
        }
        int fraction = fractionEnd(text, start, whole, to);
        if (fraction == start) {
            return nonFinite(text, start, to, isNegative);
        }
        return exponentEnd(text, fraction, to) == to ? decimal(text, start, fraction, to, isNegative, isExact) : null;
    }

    /**
     * Returns what {@link #parse} would, without a box, for the commonest kind of number: a decimal with a point and a
     * finite nonzero value. Returns NaN for all else.
     */
    static double ordinaryDecimal(char[] text, int from, int to) {
        int start = from < to && text[from] == '-' ? from + 1 : from;
        int point = digitsEnd(text, start, to);
        if (point == start || point == to || text[point] != '.' || to - from > MAX_LENGTH) {
            return Double.NaN;
        }
        int fraction = digitsEnd(text, point + 1, to);
        if (fraction < to
                && ((text[fraction] != 'e' && text[fraction] != 'E') || exponentEnd(text, fraction, to) != to)) {
            return Double.NaN;
        }
        double value = NumberInput.parseDouble(text, from, to - from, true);
        return value == 0 || Double.isInfinite(value) ? Double.NaN : value;
    }

    /** Returns the end of the longest number with no sign that starts here, or the start if there is none. */
    static int end(char[] text, int start, int limit) {
        int fraction = fractionEnd(text, start, digitsEnd(text, start, limit), limit);
        return fraction == start ? start : exponentEnd(text, fraction, limit);
    }

    static boolean isSign(char c) {
        return c == '-' || c == '+' || c == UNICODE_MINUS;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static int digitsEnd(char[] text, int from, int limit) {
        int end = from;
        while (end < limit && isDigit(text[end])) {
            end++;
        }
        return end;
    }

    private static int fractionEnd(char[] text, int start, int whole, int limit) {
        int end = whole < limit && text[whole] == '.' ? digitsEnd(text, whole + 1, limit) : whole;
        return whole == start && end == start + 1 ? start : end;
    }

    /** Fortran's D always has a sign after it, which tells it from a hex digit. */
    private static int exponentEnd(char[] text, int from, int limit) {
        if (from + 1 >= limit) {
            return from;
        }
        boolean isSigned = text[from + 1] == '-' || text[from + 1] == '+';
        if (text[from] != 'e' && text[from] != 'E' && !(isSigned && (text[from] == 'D' || text[from] == 'd'))) {
            return from;
        }
        int digits = from + (isSigned ? 2 : 1);
        int end = digitsEnd(text, digits, limit);
        return end == digits || end - digits > MAX_EXPONENT_DIGITS ? from : end;
    }

    private static Object whole(char[] text, int start, int to, boolean isNegative) {
        if (to - start > LONG_DIGITS) {
            BigInteger big = new BigInteger((isNegative ? "-" : "") + String.valueOf(text, start, to - start));
            return big.bitLength() < Long.SIZE ? (Object) big.longValue() : big;
        }
        long value = 0;
        for (int i = start; i < to; i++) {
            value = 10 * value + (text[i] - '0');
        }
        // Only a float is written as -0.
        return isNegative && value == 0 ? (Object) (-0.0) : (Object) (isNegative ? -value : value);
    }

    private static Object decimal(char[] text, int start, int exponent, int to, boolean isNegative, boolean isExact) {
        if (exponent < to && (text[exponent] == 'D' || text[exponent] == 'd')) {
            char[] copy = Arrays.copyOfRange(text, start, to);
            copy[exponent - start] = 'E';
            return decimal(copy, 0, exponent - start, copy.length, isNegative, isExact);
        }
        double magnitude = NumberInput.parseDouble(text, start, to - start, true);
        if (Double.isInfinite(magnitude) || ((isExact || magnitude == 0) && hasNonzeroDigit(text, start, exponent))) {
            BigDecimal exact = new BigDecimal(text, start, to - start);
            return isNegative ? exact.negate() : exact;
        }
        return isNegative ? -magnitude : magnitude;
    }

    private static boolean hasNonzeroDigit(char[] text, int from, int to) {
        for (int i = from; i < to; i++) {
            if (text[i] > '0') {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Object nonFinite(char[] text, int start, int to, boolean isNegative) {
        if ("nNiI\u221E".indexOf(text[start]) < 0) {
            return null;
        }
        String word = String.valueOf(text, start, to - start);
        if (INFINITIES.contains(word)) {
            return isNegative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return NANS.contains(word) ? (Object) Double.NaN : null;
    }
}
