package dev.floatproof.junit.read;

import dev.floatproof.format.FloatValue;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number in a text, and where it stands.
 *
 * @param digits the number without any type suffix
 * @param isMarkedFloat whether it has the {@code f} or {@code F} that AssertJ and Hamcrest put after a float
 */
record PrintedNumber(String digits, boolean isMarkedFloat, int start, int end) {
    /** A number that is no part of a word, a version, an address, a date or a time, nor the rest of one that was cut. */
    static final Pattern PATTERN = Pattern.compile("(?<![\\w.@$#])(?<![0-9][-/:])"
            + "(-?(?:0x[01]\\.[0-9a-f]{1,13}p-?[0-9]{1,4}|[0-9]{1,400}+(?:\\.[0-9]{1,1100}+)?+(?:[eE][-+]?[0-9]{1,4}+)?+|Infinity)|NaN)"
            + "(?:([fF])|(?<=\\.[0-9]{1,25})[dD]|(?=[ij]\\b))?+(?![\\w&&[^ij]]|[ij]\\w|[./:][0-9]|-[A-Za-z])");

    /** A decimal with this many digits tells any two doubles apart. */
    private static final int DOUBLE_DIGITS = 17;

    static List<PrintedNumber> allIn(String text) {
        List<PrintedNumber> numbers = new ArrayList<>();
        for (Matcher number = PATTERN.matcher(text); number.find(); ) {
            numbers.add(new PrintedNumber(number.group(1), number.group(2) != null, number.start(), number.end()));
        }
        return numbers;
    }

    boolean isWhole() {
        return !isMarkedFloat && digits.chars().allMatch(c -> c == '-' || Character.isDigit(c));
    }

    /** Returns whether these are the digits that the JVM prints for a float. */
    boolean fitsFloat() {
        return Float.toString(Float.parseFloat(digits)).equals(digits);
    }

    /**
     * Returns the float or double that the text stands for, or the decimal itself if it is whole or longer than a double.
     * A short decimal that no double prints as, such as {@code 1.500}, was rounded for display, and gives nothing.
     */
    Optional<Object> value(boolean assumeFloat) {
        if (isMarkedFloat || (assumeFloat && !isWhole())) {
            return fitsFloat() ? Optional.of(Float.parseFloat(digits)) : Optional.empty();
        }
        double nearest = Double.parseDouble(digits);
        if (Double.toString(nearest).equals(digits)
                || Double.toHexString(nearest).equals(digits)) {
            return Optional.of(nearest);
        }
        if (digits.contains("x")) {
            return Optional.empty();
        }
        BigDecimal decimal = new BigDecimal(digits);
        if (isWhole()) {
            return Optional.of(decimal);
        }
        if (decimal.precision() >= DOUBLE_DIGITS) {
            boolean isOfDouble = Double.isFinite(nearest)
                    && new BigDecimal(nearest)
                                    .round(new MathContext(decimal.precision()))
                                    .compareTo(decimal)
                            == 0;
            return Optional.of(isOfDouble ? nearest : decimal);
        }
        // Another language's spelling of the shortest digits, such as 1e-05.
        boolean isShortest = Double.isFinite(nearest)
                && !digits.matches(".*\\.[0-9]+0(?:[eE].*)?")
                && FloatValue.of(nearest).shortestDecimal().compareTo(decimal) == 0;
        return isShortest ? Optional.of(nearest) : Optional.empty();
    }
}
