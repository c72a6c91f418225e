package dev.floatproof.junit.read;

import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.view.PublicApi;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/** Reads the live expected and actual values that a failure carries. */
final class TypedReader {
    private static final Pattern INDEX = Pattern.compile("contents differ at index ([\\[\\]0-9]{1,100}+), expected");
    private static final Set<String> TEXT_FAILURES =
            Set.of("org.junit.ComparisonFailure", "junit.framework.ComparisonFailure");

    private TypedReader() {}

    /** Returns null where the values settle nothing, so that the message is to be read instead. */
    static @Nullable List<Finding> read(Throwable failure, String message) {
        if (TEXT_FAILURES.contains(failure.getClass().getName())) {
            // Its message cuts the texts short, and puts brackets into the middle of numbers.
            return readTexts(
                    PublicApi.callNullable(failure, "getExpected"), PublicApi.callNullable(failure, "getActual"));
        }
        if (!(failure instanceof AssertionFailedError error)
                || !error.isExpectedDefined()
                || !error.isActualDefined()) {
            return null;
        }
        Object expected = error.getExpected().getEphemeralValue();
        Object actual = error.getActual().getEphemeralValue();
        boolean isJupiters = message.contains("> but was: <");
        if (expected instanceof String || actual instanceof String) {
            // AssertJ's values are only what it printed.
            return isJupiters ? readTexts(expected, actual) : null;
        }
        if (expected == null || actual == null || expected instanceof Boolean) {
            return null;
        }
        if (isNumber(expected) && isNumber(actual)) {
            return readNumbers(expected, actual, message).stream().toList();
        }
        // Another library's objects may have been compared under a comparator, of which they show nothing.
        return isJupiters ? TimeLimit.run(() -> readObjects(error)).orElse(null) : null;
    }

    private static boolean isNumber(Object value) {
        return value instanceof Number && value.getClass().getClassLoader() == null;
    }

    private static Optional<Finding> readNumbers(Object expected, Object actual, String message) {
        Optional<Finding> finding = Finding.between(expected, actual);
        if (expected.getClass() != actual.getClass()) {
            finding = finding.map(found ->
                    found.with("types", Excerpts.kindOf(actual) + " never equals " + Excerpts.kindOf(expected)));
        }
        Matcher index = INDEX.matcher(message);
        return index.find()
                ? finding.map(found ->
                        found.with("at", index.group(1) + ", the first that differs; JUnit passes on no others"))
                : finding;
    }

    private static Optional<List<Finding>> readObjects(AssertionFailedError error) {
        if (!Evidence.isUnchanged(error.getExpected()) || !Evidence.isUnchanged(error.getActual())) {
            return Optional.empty();
        }
        List<Finding> findings =
                Finding.between(
                                error.getExpected().getEphemeralValue(),
                                error.getActual().getEphemeralValue())
                        .stream()
                        .toList();
        // A report prints the keys of maps, which runs the user's code too.
        findings.forEach(Finding::text);
        return Optional.of(findings);
    }

    /** A short number that is all of a string is as likely a version or a price. */
    private static List<Finding> readTexts(@Nullable Object expected, @Nullable Object actual) {
        return expected instanceof String wanted
                        && actual instanceof String found
                        && !(isShortNumber(wanted) && isShortNumber(found))
                        && wanted.length() + found.length() <= FailureReader.MAX_MESSAGE_LENGTH
                ? new PrintedPair(wanted, found, false).read()
                : List.of();
    }

    private static boolean isShortNumber(String text) {
        return text.matches("[-0-9.]{1,8}+");
    }
}
