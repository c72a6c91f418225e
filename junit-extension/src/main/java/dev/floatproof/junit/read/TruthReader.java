package dev.floatproof.junit.read;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Truth's {@code isEqualTo} and {@code isWithin}. */
final class TruthReader {
    private static final Pattern FACTS = Pattern.compile(
            "^expected(?: a finite value near)?+ *+: *+([^\n]++)\nbut was *+: *+([^\n]++)(?:\n(?:outside )?+tolerance *+: *+([^\n]++))?+",
            Pattern.MULTILINE);
    private static final Pattern GROUPED = Pattern.compile("-?[0-9]{1,3}(?:,[0-9]{3}){1,6}\\.[0-9]++");

    private TruthReader() {}

    static Optional<Finding> read(String message) {
        Matcher facts = FACTS.matcher(message);
        if (!facts.find()) {
            return Optional.empty();
        }
        String delta = facts.group(3);
        // Only isWithin groups digits. Elsewhere a comma belongs to a list or a string.
        return delta == null
                ? TextValues.UNMARKED.compare(facts.group(1), facts.group(2))
                : TextValues.UNMARKED.compare(ungrouped(facts.group(1)), ungrouped(facts.group(2)), ungrouped(delta));
    }

    private static String ungrouped(String number) {
        return GROUPED.matcher(number).matches() ? number.replace(",", "") : number;
    }
}
