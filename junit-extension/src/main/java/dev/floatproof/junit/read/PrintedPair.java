package dev.floatproof.junit.read;

import dev.floatproof.compare.Ulps;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.report.Counts;
import dev.floatproof.internal.report.Reports;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An expected and an actual value as text: two numbers, or two texts that differ only in their numbers.
 *
 * @param isOrdered whether the elements of a list are known to have been compared by position
 */
record PrintedPair(String expected, String actual, boolean isOrdered) {
    private static final int MAX_NUMBERS = 2_000;
    private static final int MAX_SEPARATE = 3;
    private static final int CONTEXT = 24;
    private static final int FULL_DOUBLE = 16;
    private static final Pattern FLAT_LIST = Pattern.compile("[\\[({][#,;\\s<>]*+[\\])}]");
    private static final Pattern MATRIX = Pattern.compile("\\[(?:\\s*+\\[[#,\\s<>]*+],?)++\\s*+]");

    /** As in {@code Java 1.8}, {@code HTTP/1.1} and {@code lib-2.13}. */
    private static final Pattern NAME_BEFORE = Pattern.compile("[A-Za-z][ /-]?$");

    private static final Pattern VERSION = Pattern.compile("-?[0-9]{1,4}\\.[0-9]{1,2}");

    /** As in {@code 1,234.5} and {@code 1.234,5}, which may be one number or two. */
    private static final Pattern GROUPED =
            Pattern.compile("(?<![0-9.])[0-9]{1,3},[0-9]{3}(?![0-9])|\\.[0-9]{3},[0-9]++(?!\\.)");

    List<Finding> read() {
        if (GROUPED.matcher(expected + " " + actual).find()) {
            return List.of();
        }
        List<PrintedNumber> wanted = PrintedNumber.allIn(expected);
        List<PrintedNumber> found = PrintedNumber.allIn(actual);
        String outline = outline(expected, wanted);
        if (wanted.size() != found.size() || wanted.size() > MAX_NUMBERS || !outline.equals(outline(actual, found))) {
            return List.of();
        }
        Reading reading = new Reading(wanted, found);
        List<Integer> differing = reading.differing();
        boolean mayBeSet = !isOrdered && outline.contains(",") && (outline.contains("[") || outline.contains("{"));
        if (differing.isEmpty()
                || !differing.stream().allMatch(i -> reading.isFloatPair(i) && !isVersion(wanted.get(i), found.get(i)))
                || (differing.size() > 1
                        && (outline.contains("...") || (mayBeSet && !reading.pairsByNearness(differing))))) {
            return List.of();
        }
        Stream<Finding> findings = wanted.size() > 1
                        && reading.isComplete()
                        && (FLAT_LIST.matcher(outline).matches()
                                || MATRIX.matcher(outline).matches())
                ? Finding.between(shaped(reading.expected, outline), shaped(reading.actual, outline)).stream()
                : differing.stream()
                        .limit(MAX_SEPARATE)
                        .flatMap(i -> Finding.between(reading.expected.get(i), reading.actual.get(i))
                                .map(finding -> located(finding, wanted.get(i), outline))
                                .stream());
        return findings.map(finding -> differing.size() == 1
                        ? finding
                        : finding.with(
                                "caution",
                                differing.size() + " numbers differ, and the message does not say which failed"))
                .map(reading::labelled)
                .toList();
    }

    /** The text with a mark in place of each number. Line breaks move with the numbers' lengths, so they do not count. */
    private static String outline(String text, List<PrintedNumber> numbers) {
        StringBuilder outline = new StringBuilder();
        int from = 0;
        for (PrintedNumber number : numbers) {
            outline.append(text, from, number.start()).append('#');
            from = number.end();
        }
        return outline.append(text, from, text.length())
                .toString()
                .replaceAll("\\s++", " ")
                .strip();
    }

    private boolean isVersion(PrintedNumber wanted, PrintedNumber found) {
        return VERSION.matcher(wanted.digits()).matches()
                && VERSION.matcher(found.digits()).matches()
                && NAME_BEFORE
                        .matcher(expected.substring(Math.max(wanted.start() - 2, 0), wanted.start()))
                        .find();
    }

    private Finding located(Finding finding, PrintedNumber number, String outline) {
        String before = expected.substring(Math.max(number.start() - CONTEXT, 0), number.start())
                .replaceAll("\\s++", " ");
        return outline.length() <= "[#]".length() || before.isBlank()
                ? finding
                : finding.with("at", "the number after " + Excerpts.of(before));
    }

    private static Object shaped(List<Object> numbers, String outline) {
        if (FLAT_LIST.matcher(outline).matches()) {
            return numbers;
        }
        Iterator<Object> next = numbers.iterator();
        return Pattern.compile("\\[([^\\[\\]]*+)]")
                .matcher(outline)
                .results()
                .map(row -> row.group(1)
                        .chars()
                        .filter(c -> c == '#')
                        .mapToObj(_ -> next.next())
                        .toList())
                .toList();
    }

    /** The numbers of both sides, as the narrowest reading allows. What cannot be read stays text. */
    private static final class Reading {
        final List<Object> expected;
        final List<Object> actual;
        private final List<PrintedNumber> all;
        private final boolean areFloats;

        Reading(List<PrintedNumber> wanted, List<PrintedNumber> found) {
            all = Stream.concat(wanted.stream(), found.stream()).toList();
            // Where both fit, double is the reading under which the gaps are right either way.
            areFloats = couldBeFloats()
                    && all.stream().anyMatch(number -> number.value(false).isEmpty());
            expected = wanted.stream()
                    .map(number -> number.value(areFloats).orElse(number.digits()))
                    .toList();
            actual = found.stream()
                    .map(number -> number.value(areFloats).orElse(number.digits()))
                    .toList();
        }

        List<Integer> differing() {
            return IntStream.range(0, expected.size())
                    .filter(i -> !expected.get(i).equals(actual.get(i)))
                    .boxed()
                    .toList();
        }

        boolean isComplete() {
            return Stream.concat(expected.stream(), actual.stream()).allMatch(Number.class::isInstance);
        }

        boolean isFloatPair(int index) {
            Object first = expected.get(index);
            Object second = actual.get(index);
            if (!(first instanceof Number && second instanceof Number)) {
                return false;
            }
            // A reference may be longer than a double. A result that is longer shows that the test is about decimals.
            return Scalars.isScalar(second)
                    || (Scalars.isScalar(first)
                            && (all.get(expected.size() + index).isWhole()
                                    || all.get(index).digits().length() >= FULL_DOUBLE));
        }

        /** A set prints like a list, so position counts only where it pairs the numbers as sorting would. */
        boolean pairsByNearness(List<Integer> differing) {
            Set<Object> displaced = differing.stream().map(expected::get).collect(Collectors.toSet());
            List<Integer> rising = differing.stream()
                    .sorted(by(expected).thenComparing(by(actual)))
                    .toList();
            return differing.stream().map(actual::get).noneMatch(displaced::contains)
                    && rising.equals(rising.stream().sorted(by(actual)).toList());
        }

        Finding labelled(Finding finding) {
            boolean marked = all.stream().anyMatch(PrintedNumber::isMarkedFloat);
            String width = marked
                    ? (all.stream().allMatch(PrintedNumber::isMarkedFloat)
                            ? "which marks them as floats"
                            : "which marks the floats")
                    : "assuming " + (areFloats ? "floats" : "doubles") + " printed in full";
            boolean hasNaN = all.stream().anyMatch(number -> number.digits().equals("NaN"));
            return Reports.leadingPair(finding.mismatch())
                    .filter(pair ->
                            pair.isFinite() && pair.mixed().isEmpty() && !marked && !areFloats && couldBeFloats())
                    .map(pair -> Ulps.distance(asFloat(pair.expected()), asFloat(pair.actual())))
                    .filter(steps -> steps.signum() > 0)
                    .map(steps -> finding.with("if floats", Counts.of(steps, "ULP") + " apart"))
                    .orElse(finding)
                    .with(
                            "source",
                            "read from the message text, " + width + (hasNaN ? "; a NaN's bits are assumed" : ""));
        }

        private boolean couldBeFloats() {
            return all.stream().allMatch(number -> number.isWhole() || number.fitsFloat());
        }

        /** From the digits, since rounding the double could give another float. */
        private static float asFloat(FloatValue value) {
            return Float.parseFloat(value.toString());
        }

        private static Comparator<Integer> by(List<Object> numbers) {
            return Comparator.comparingDouble(index -> Scalars.nearestDouble(numbers.get(index)));
        }
    }
}
