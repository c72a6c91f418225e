package dev.floatproof.junit.read;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.Ulps;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import dev.floatproof.internal.report.Values;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Numbers as another library printed them. A text counts only if it is exactly what this JVM prints for some float or
 * double, which rules out integers, truncated text and most {@code BigDecimal}s.
 */
enum TextValues {
    /** AssertJ and Hamcrest, which put {@code f} or {@code F} after a float. */
    MARKED,
    /** Truth and JUnit 4, which print floats and doubles alike. */
    UNMARKED;

    private static final Pattern NUMBER =
            Pattern.compile("-?(?:[0-9]{1,20}\\.[0-9]{1,25}(?:E-?[0-9]{1,3})?|Infinity)|NaN");

    /** Reads two numbers, or two flat lists in square brackets. */
    Optional<Finding> compare(String expected, String actual) {
        boolean lists = isList(expected) && isList(actual);
        List<String> first = lists ? elements(expected) : List.of(expected);
        List<String> second = lists ? elements(actual) : List.of(actual);
        return widthOf(first, second)
                .filter(unused -> !mayBeReordered(first, second))
                .flatMap(format -> {
                    List<Object> expectedValues = parse(first, format);
                    List<Object> actualValues = parse(second, format);
                    return (lists
                                    ? Finding.between(expectedValues, actualValues)
                                    : Finding.between(expectedValues.get(0), actualValues.get(0)))
                            .map(finding -> labelled(finding, format, first, second));
                });
    }

    /** Reads two numbers that failed an absolute tolerance. */
    Optional<Finding> compare(String expected, String actual, String delta) {
        return compare(expected, actual).map(finding -> {
            if (!(finding.mismatch() instanceof ScalarMismatch pair)
                    || !isPrinted(unmarked(delta), pair.actual().format())) {
                return finding;
            }
            double limit = pair.actual().format().parse(delta).doubleValue();
            if (!(limit >= 0) || Double.isInfinite(limit)) {
                return finding;
            }
            Criterion within = new Criterion.Within(Tolerance.absolute(limit));
            return within.accepts(
                            pair.actual().format(),
                            pair.actual().doubleValue(),
                            pair.expected().doubleValue())
                    ? finding.with("note", "in exact arithmetic the gap is no more than " + delta)
                    : new Finding(new ScalarMismatch(pair.actual(), pair.expected(), within), finding.provenance());
        });
    }

    private Optional<FloatFormat> widthOf(List<String> expected, List<String> actual) {
        List<String> all = Stream.concat(expected.stream(), actual.stream()).toList();
        boolean doubles = all.stream().allMatch(text -> isPrinted(text, FloatFormat.BINARY64));
        boolean floats = all.stream()
                .allMatch(text -> (this == UNMARKED || !unmarked(text).equals(text))
                        && isPrinted(unmarked(text), FloatFormat.BINARY32));
        // Where both fit, double is the reading under which the gaps are right either way.
        return doubles
                ? Optional.of(FloatFormat.BINARY64)
                : floats ? Optional.of(FloatFormat.BINARY32) : Optional.empty();
    }

    /** A set prints like a list, and comparing one by position would blame the wrong element. */
    private static boolean mayBeReordered(List<String> expected, List<String> actual) {
        List<Integer> differing = IntStream.range(0, Math.min(expected.size(), actual.size()))
                .filter(i -> !expected.get(i).equals(actual.get(i)))
                .boxed()
                .toList();
        Set<String> displaced = differing.stream().map(expected::get).collect(Collectors.toSet());
        return differing.stream().map(actual::get).anyMatch(displaced::contains);
    }

    private Finding labelled(Finding finding, FloatFormat format, List<String> expected, List<String> actual) {
        boolean floats = format == FloatFormat.BINARY32;
        String width = floats && this == MARKED
                ? "which marks them as floats"
                : "assuming " + format.describe() + "s; " + (this == MARKED ? "a BigDecimal" : "another type")
                        + " could print the same";
        boolean hasNaN = Stream.concat(expected.stream(), actual.stream()).anyMatch(text -> text.startsWith("NaN"));
        return asFloats(finding, expected.get(0), actual.get(0))
                .with("source", "read from the message text, " + width + (hasNaN ? "; a NaN's bits are assumed" : ""));
    }

    private Finding asFloats(Finding finding, String expected, String actual) {
        if (this == UNMARKED
                && finding.mismatch() instanceof ScalarMismatch pair
                && pair.isFinite()
                && pair.actual().format() == FloatFormat.BINARY64
                && isPrinted(expected, FloatFormat.BINARY32)
                && isPrinted(actual, FloatFormat.BINARY32)) {
            return finding.with(
                    "if floats",
                    Values.count(Ulps.distance(Float.parseFloat(expected), Float.parseFloat(actual)), "ULP")
                            + " apart");
        }
        return finding;
    }

    private String unmarked(String text) {
        return this == MARKED && (text.endsWith("f") || text.endsWith("F"))
                ? text.substring(0, text.length() - 1)
                : text;
    }

    private List<Object> parse(List<String> texts, FloatFormat format) {
        return texts.stream().map(text -> read(unmarked(text), format)).toList();
    }

    private static boolean isPrinted(String text, FloatFormat format) {
        return NUMBER.matcher(text).matches() && read(text, format).toString().equals(text);
    }

    private static Object read(String text, FloatFormat format) {
        return format == FloatFormat.BINARY32 ? (Object) Float.parseFloat(text) : (Object) Double.parseDouble(text);
    }

    private static boolean isList(String text) {
        return text.startsWith("[") && text.endsWith("]");
    }

    private static List<String> elements(String list) {
        return Arrays.stream(list.substring(1, list.length() - 1).split(",", -1))
                .map(String::strip)
                .toList();
    }
}
