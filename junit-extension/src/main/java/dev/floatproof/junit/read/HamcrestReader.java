package dev.floatproof.junit.read;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Hamcrest's {@code equalTo}, {@code closeTo} and {@code contains}. */
final class HamcrestReader {
    private static final String START = "\nExpected: (?:is )?+";
    private static final String BUT = "\n     but: ";
    private static final Pattern EQUAL = Pattern.compile(START + "([<\\[][^\n]*+)" + BUT + "was ([<\\[][^\n]*+)");
    private static final Pattern CLOSE = Pattern.compile(
            START + "a numeric value within <([^>]++)> of <([^>]++)>" + BUT + "<([^>]++)> differed by [^\n]*+");
    private static final Pattern ITEM =
            Pattern.compile(START + "iterable containing \\[([^\n\\]]++)]" + BUT + "item ([0-9]{1,9}): was <([^>]++)>");

    private static final Pattern BRACKETED = Pattern.compile("(?<![^\\[ ])<([^<>]*+)>(?![^\\],])");

    private HamcrestReader() {}

    static Optional<Finding> read(String message) {
        String tail = message.substring(Math.max(message.lastIndexOf("\nExpected: "), 0));
        Matcher equal = EQUAL.matcher(tail);
        if (equal.matches()) {
            // A collection prints through its own toString, which marks no floats.
            TextValues style = equal.group(1).startsWith("<[") ? TextValues.UNMARKED : TextValues.MARKED;
            return style.compare(unbracketed(equal.group(1)), unbracketed(equal.group(2)));
        }
        Matcher close = CLOSE.matcher(tail);
        if (close.matches()) {
            return TextValues.MARKED.compare(close.group(2), close.group(3), close.group(1));
        }
        Matcher item = ITEM.matcher(tail);
        return item.matches()
                ? readItem(item.group(1).split(", ", -1), Integer.parseInt(item.group(2)), item.group(3))
                : Optional.empty();
    }

    private static Optional<Finding> readItem(String[] expected, int index, String actual) {
        boolean plainValues = index < expected.length
                && Arrays.stream(expected).allMatch(text -> text.startsWith("<") && text.endsWith(">"));
        return plainValues
                ? TextValues.MARKED
                        .compare(unbracketed(expected[index]), actual)
                        .map(finding -> finding.with("at", "[" + index + "]"))
                : Optional.empty();
    }

    private static String unbracketed(String text) {
        return BRACKETED.matcher(text).replaceAll("$1");
    }
}
