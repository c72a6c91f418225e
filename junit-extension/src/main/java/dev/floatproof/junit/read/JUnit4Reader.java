package dev.floatproof.junit.read;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads JUnit 4's {@code assertEquals} and {@code assertArrayEquals}. */
final class JUnit4Reader {
    private static final Pattern VALUES = Pattern.compile(
            "(?:first differed at element ([\\[\\]0-9]{1,100}+); )?+expected:<([^<>]++)> but was:<([^<>]++)>\\z");

    private JUnit4Reader() {}

    static Optional<Finding> read(String message) {
        Matcher values = VALUES.matcher(message);
        if (!values.find()) {
            return Optional.empty();
        }
        String index = values.group(1);
        return TextValues.UNMARKED
                .compare(values.group(2), values.group(3))
                .map(finding -> index == null ? finding : finding.with("at", index + ", the first that differs"));
    }
}
