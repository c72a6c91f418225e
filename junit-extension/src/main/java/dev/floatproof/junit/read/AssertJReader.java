package dev.floatproof.junit.read;

import dev.floatproof.internal.mismatch.Excerpts;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.opentest4j.AssertionFailedError;

/** Reads AssertJ's {@code isEqualTo}, {@code isCloseTo} and recursive comparison. */
final class AssertJReader {
    static final String COMPARATOR = "when comparing values using";

    private static final Pattern CLOSE = Pattern.compile(
            "\nExpecting(?: actual)?:\n  (\\S++)\nto be close to:\n  (\\S++)\nby less than (\\S++) but difference was ");
    private static final Pattern DIFFERENCE = Pattern.compile(
            "\n(?:field/property '([^\n]{0,1000})'|Top level actual and expected objects) differ:\n- actual value ++: (\\S++)\n- expected value: (\\S++)\n");

    private AssertJReader() {}

    /** Its expected and actual values are the texts that it printed, with any string in quotes. */
    static Optional<Finding> readEquality(AssertionFailedError error, String message) {
        if (error.isExpectedDefined()
                && error.isActualDefined()
                && error.getExpected().getValue() instanceof String expected
                && error.getActual().getValue() instanceof String actual
                && message.contains("\nexpected: ")
                && message.contains("\n but was: ")
                && !message.contains("> but was: <")
                && !(expected.startsWith("[") && message.contains(COMPARATOR))) {
            return TextValues.MARKED.compare(expected, actual);
        }
        return Optional.empty();
    }

    static Stream<Finding> read(String message) {
        Matcher close = CLOSE.matcher(message).region(Math.max(message.indexOf("\nExpecting"), 0), message.length());
        if (close.lookingAt()) {
            return TextValues.MARKED.compare(close.group(2), close.group(1), close.group(3)).stream();
        }
        int differences = message.indexOf("\nwhen recursively comparing field by field, but found the following");
        return differences < 0
                ? Stream.empty()
                : DIFFERENCE.matcher(message.substring(differences)).results().flatMap(AssertJReader::difference);
    }

    private static Stream<Finding> difference(MatchResult match) {
        String path = match.group(1);
        return TextValues.MARKED
                .compare(match.group(3), match.group(2))
                .map(finding ->
                        path == null ? finding : finding.with("at", Excerpts.shorten(Excerpts.ascii(path), 100)))
                .stream();
    }
}
