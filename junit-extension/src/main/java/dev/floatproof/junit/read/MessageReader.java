package dev.floatproof.junit.read;

import dev.floatproof.internal.mismatch.Excerpts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the expected and the actual number in any message that labels them. Where it cannot tell, it finds nothing. */
final class MessageReader {
    private static final int MAX_VALUES = 24;

    /** Where a library's own text begins. What stands before the last of these is the user's. */
    private static final Pattern OWN_TEXT = Pattern.compile(
            " ==> |expected:<|expected: java\\.lang\\.|\nExpected: |\nExpecting |\nexpected(?: {0,20}+:| to be | a finite value near)");

    private static final Pattern ONLY_A_CONDITION = Pattern.compile(
            "(?: ==> |\n)?(?:[Ee]xpected: ?(?:is )?<?(?:true|false)\\b|Expecting value to be (?:true|false)|expected to be (?:true|false))");

    private static final Pattern PLACE = Pattern.compile(
            "field/property '([^\n']{1,200}+)'|first differed at element ([\\[\\]0-9]{1,100}+)|\\b(?:index|element|item|position|row|cell|entry) ?[=:#]? ?((?:\\[[0-9, ]{1,40}+]){1,9}+|[0-9]{1,9}+(?![.,][0-9]))",
            Pattern.CASE_INSENSITIVE);

    /** The wording of AssertJ and Truth, whose deltas are absolute. */
    private static final Pattern DELTA = Pattern.compile(
            "\n(?:by less than |(?:outside )?tolerance {0,20}+: {1,40}+)([0-9][0-9.,E-]{0,30}+f?)(?: but difference was |$)");

    private static final Pattern NOT_A_NUMBER = Pattern.compile("(?i)\\b(?:version|release|revision)");

    /** A number on its own in quotes is a string. */
    private static final Pattern QUOTED_NUMBER = Pattern.compile("[\"'][-\\w.]{1,8}+[\"']");

    private MessageReader() {}

    static List<Finding> read(String given) {
        String message = Rewordings.of(given.replace('\u2212', '-'));
        if (message.contains("\nwhen recursively comparing field by field, but found")) {
            return readAll(message.substring(message.indexOf("\nwhen recursively comparing")), "");
        }
        int own =
                OWN_TEXT.matcher(message).results().mapToInt(MatchResult::start).reduce(0, (earlier, later) -> later);
        String users = message.substring(0, own);
        return ONLY_A_CONDITION.matcher(message).region(own, message.length()).lookingAt()
                ? readAll(users, "")
                : readAll(message.substring(own), users);
    }

    /** Several pairs are read only if each has a place, as in a list of the elements that differ. */
    private static List<Finding> readAll(String text, String preamble) {
        List<LabelledValue> values = LabelledValue.allIn(text, MAX_VALUES);
        List<Finding> findings = new ArrayList<>();
        if (values.size() % 2 != 0) {
            return List.of();
        }
        for (int i = 0; i < values.size(); i += 2) {
            LabelledValue first = values.get(i);
            LabelledValue second = values.get(i + 1);
            String before = (i == 0 ? preamble : "")
                    + text.substring(i == 0 ? 0 : values.get(i - 1).end(), first.start());
            Optional<String> place = placeIn(before);
            if (first.isExpected() == second.isExpected() || (values.size() > 2 && place.isEmpty())) {
                return List.of();
            }
            if (areAlike(first, second)
                    && !second.hasOtherSubjectThan(first, text)
                    && !isAboutVersions(before + text.substring(first.start(), second.end()), first)) {
                LabelledValue expected = first.isExpected() ? first : second;
                for (Finding finding : read(expected, first.isExpected() ? second : first, text, second.end())) {
                    findings.add(place.map(at -> finding.with("in", at)).orElse(finding));
                }
            }
        }
        return List.copyOf(findings);
    }

    private static List<Finding> read(LabelledValue expected, LabelledValue actual, String text, int end) {
        // Under AssertJ's comparators, elements that are not identical may well have passed.
        if (text.indexOf("when comparing values using", end) >= 0
                && expected.text().startsWith("[")) {
            return List.of();
        }
        List<Finding> findings = new PrintedPair(
                        expected.text(), actual.text(), text.startsWith("to contain exactly", expected.start()))
                .read();
        Matcher delta = DELTA.matcher(text).region(end, text.length());
        return delta.lookingAt()
                ? findings.stream()
                        .map(finding -> finding.within(delta.group(1).replace(",", "")))
                        .toList()
                : findings;
    }

    private static boolean areAlike(LabelledValue first, LabelledValue second) {
        return agree(first.noun(), second.noun())
                && first.unit().equals(second.unit())
                && !QUOTED_NUMBER.matcher(first.text()).matches();
    }

    private static boolean agree(String word, String other) {
        return word.isEmpty() || other.isEmpty() || word.equals(other);
    }

    private static boolean isAboutVersions(String text, LabelledValue value) {
        return NOT_A_NUMBER.matcher(text).find()
                && PrintedNumber.allIn(value.text()).stream()
                        .allMatch(number -> number.digits().length() <= "2000.10".length());
    }

    /** Returns the last place that a text names, in its own words. */
    private static Optional<String> placeIn(String text) {
        return PLACE.matcher(text)
                .results()
                .reduce((earlier, later) -> later)
                .map(place -> Excerpts.shorten(
                        Excerpts.ascii(
                                place.group(1) != null
                                        ? place.group(1)
                                        : place.group(2) != null
                                                ? place.group(2) + ", the first that differs"
                                                : place.group()),
                        100));
    }
}
