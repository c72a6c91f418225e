package dev.floatproof.junit.read;

import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Excerpts;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.ValueWrapper;

/** Reads the live expected and actual values that JUnit Jupiter and some AssertJ failures carry. */
final class TypedReader {
    private static final Pattern INDEX = Pattern.compile("contents differ at index ([\\[\\]0-9]{1,100}+), expected");

    private TypedReader() {}

    static Optional<Finding> read(AssertionFailedError error, String message) {
        Object expected = unchanged(error.getExpected());
        Object actual = unchanged(error.getActual());
        // Under a comparator, elements that are not identical may well have passed.
        if (expected == null || actual == null || message.contains(AssertJReader.COMPARATOR)) {
            return Optional.empty();
        }
        Optional<Finding> finding = Finding.between(expected, actual);
        if (Scalars.isScalar(actual) && expected.getClass() != actual.getClass()) {
            finding = finding.map(found ->
                    found.with("types", Excerpts.kindOf(actual) + " never equals " + Excerpts.kindOf(expected)));
        }
        Matcher index = INDEX.matcher(message);
        return index.find()
                ? finding.map(found ->
                        found.with("at", index.group(1) + ", the first that differs; JUnit passes on no others"))
                : finding;
    }

    /** An object may have been changed since the failure, by a {@code finally} block for one. */
    private static @Nullable Object unchanged(@Nullable ValueWrapper wrapper) {
        Object value = wrapper == null ? null : wrapper.getEphemeralValue();
        if (wrapper == null || value == null || value instanceof String) {
            return null;
        }
        return Scalars.isScalar(value)
                        || ValueWrapper.create(value)
                                .getStringRepresentation()
                                .equals(wrapper.getStringRepresentation())
                ? value
                : null;
    }
}
