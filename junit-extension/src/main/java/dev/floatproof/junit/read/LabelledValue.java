package dev.floatproof.junit.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A value that a message calls expected or actual.
 *
 * @param noun the one word, if any, that says what the value is, as in {@code expected mean}
 * @param unit the word, if any, that qualifies a number
 * @param start where the label begins
 */
record LabelledValue(boolean isExpected, String text, String noun, String unit, int start, int end) {
    private static final String EXPECTED =
            "expect(?:ed|ing|s)?|exp(?! ?[-(0-9])|exact|want(?:ed)?|ref(?:erence)?|desired|correct|target|golden|baseline"
                    + "|theoretical|analytic(?:al)?|true value|(?:should|must) (?:be|equal|have been)|instead of|rather than"
                    + "|to contain exactly \\(and in same order\\)|(?:close|equal) to";
    private static final String ACTUAL =
            "actual(?:ly)?|act|obs(?:erved)?|computed|calc(?:ulated)?|result|measured|obtained|received"
                    + "|was|were|got|found|returned|saw|but (?:is|have|has)";

    private static final Pattern LABEL = Pattern.compile(
            "(?<![\\w.-])(?:(?<expected>" + EXPECTED + ")|" + ACTUAL + ")(?:_?(?:value|result))?(?![\\w])",
            Pattern.CASE_INSENSITIVE);

    /** What may stand between a label and its value, and changes the meaning of neither. */
    private static final Pattern FILLER = Pattern.compile(
            "(?:(?<=\\w)\\[[\\w, ]{1,40}+]|[\\s:=]{1,40}+|->|(?:the|an?|finite|value|result|output|answer|is|was|of|to|be|about"
                    + "|approximately|exactly|near|close|equal)\\b){0,12}+",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern TAKES_NOUN = Pattern.compile("(?i)actual|exact|reference|(?!returned)\\w+ed");
    private static final Pattern NOUN = Pattern.compile("[A-Za-z][\\w.]{0,30}+(?=[\\s:=])");

    /** Next to a label, these make its value a bound, or something that is no result. */
    private static final Pattern QUALIFIER = Pattern.compile(
            "not?|non|never|below|above|under|over|within|outside|between|max(?:imum)?|min(?:imum)?|err(?:or)?|tol(?:erance)?"
                    + "|delta|diff(?:erence)?|ulps?|bound|limit|threshold|actual|expected|by|from|for|at|in|after",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern WORD_BEFORE = Pattern.compile(
            "(?<![A-Za-z])((?:not|never)(?: to)?(?: be)?|max(?:imum)?|min(?:imum)?|or|diff(?:erence)?|error|delta|tolerance) $",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern GROUPED = Pattern.compile("-?[0-9]{1,3}(?:,[0-9]{3}){1,6}\\.[0-9]++");

    /** After a number: a second one, as in a range, a sum or a decimal comma. */
    private static final Pattern MORE = Pattern.compile("(?:,| ?(?:or|to|and|\\.\\.|[-+*/^])) ?-?[0-9]");

    /** Any word after a number changes its meaning, as a unit or "or less" does, unless it begins another clause. */
    private static final Pattern UNIT = Pattern.compile(
            " ?(?!(?:but|and|at(?! most| least)|in|for|vs|versus|on|with|within|when|while|whereas|because|" + EXPECTED
                    + "|" + ACTUAL + ")(?:_?value)?\\b)(\\p{L}{1,20}+\\b(?! ?[=:])|[%°])",
            Pattern.CASE_INSENSITIVE);

    /** A verb says what its subject was, as in "the residual was", which need not be the value that was expected. */
    private static final Pattern SUBJECT = Pattern.compile(
            "(?<![\\w.])(?!(?:but|and|yet|it|we|i|value|result|output|answer|actual|actually|instead|only)\\b)([a-z]{1,30}+) (?=was|were)",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern TYPED = Pattern.compile("java\\.lang\\.(Float|Double)<([^<>]{1,30}+)>");
    private static final Pattern OPENING = Pattern.compile("(?:[A-Za-z][\\w.$]{0,80}+ ?)?[(\\[{]|[<\"']");

    /** Returns, in order, the values of all the labels that have one. */
    static List<LabelledValue> allIn(String message, int most) {
        List<LabelledValue> values = new ArrayList<>();
        Matcher label = LABEL.matcher(message);
        for (int from = 0, tries = 0; values.size() < most && tries++ < 4 * most && label.find(from); ) {
            LabelledValue value = WORD_BEFORE
                            .matcher(message)
                            .region(Math.max(label.start() - 12, 0), label.start())
                            .find()
                    ? null
                    : after(message, label.group("expected") != null, label.start(), label.end());
            from = value == null ? label.end() : value.end;
            if (value != null) {
                values.add(value);
            }
        }
        return values;
    }

    /** Returns whether this value, which follows another, is said of something else. */
    boolean hasOtherSubjectThan(LabelledValue earlier, String message) {
        return SUBJECT.matcher(message)
                .region(earlier.end, start)
                .useTransparentBounds(true)
                .results()
                .anyMatch(subject -> subject.end() == start
                        && !subject.group(1).equals(earlier.noun)
                        && !subject.group(1).equals(earlier.unit));
    }

    private static @Nullable LabelledValue after(String message, boolean isExpected, int start, int labelEnd) {
        int at = Objects.requireNonNull(match(FILLER, message, labelEnd)).end();
        LabelledValue value = at(message, isExpected, "", start, at);
        // "Expected mean 3.5" labels a value, and "was called 3.5" does not.
        boolean takesNoun =
                TAKES_NOUN.matcher(message.substring(start, labelEnd)).matches();
        Matcher noun = (value == null && takesNoun) ? match(NOUN, message, at) : null;
        if (noun == null || QUALIFIER.matcher(noun.group()).matches() || match(LABEL, message, at) != null) {
            return value;
        }
        return at(
                message,
                isExpected,
                noun.group(),
                start,
                Objects.requireNonNull(match(FILLER, message, noun.end())).end());
    }

    private static @Nullable LabelledValue at(String message, boolean isExpected, String noun, int start, int at) {
        Matcher typed = match(TYPED, message, at);
        if (typed != null) {
            return new LabelledValue(
                    isExpected,
                    typed.group(2) + (typed.group(1).equals("Float") ? "f" : ""),
                    noun,
                    "",
                    start,
                    typed.end());
        }
        Matcher grouped = match(GROUPED, message, at);
        Matcher number = grouped != null ? grouped : match(PrintedNumber.PATTERN, message, at);
        if (number != null) {
            Matcher unit = match(UNIT, message, number.end());
            return match(MORE, message, number.end()) != null
                    ? null
                    : new LabelledValue(
                            isExpected,
                            number.group().replace(",", ""),
                            noun,
                            unit == null ? "" : unit.group(1),
                            start,
                            number.end());
        }
        Matcher opening = match(OPENING, message, at);
        int end = opening == null ? -1 : closingOf(message, opening.end() - 1);
        if (end < 0) {
            return null;
        }
        String text = message.charAt(at) == '<' ? message.substring(at + 1, end - 1) : message.substring(at, end);
        return new LabelledValue(isExpected, text, noun, "", start, end);
    }

    /** Returns the index after the bracket or quote that closes the one at an index, or -1. */
    private static int closingOf(String message, int open) {
        char opener = message.charAt(open);
        char closer = "()[]{}<>\"\"''".charAt("([{<\"'".indexOf(opener) * 2 + 1);
        for (int i = open + 1, depth = 1; i < message.length(); i++) {
            depth += message.charAt(i) == closer ? -1 : message.charAt(i) == opener ? 1 : 0;
            if (depth == 0) {
                return i + 1;
            }
        }
        return -1;
    }

    private static @Nullable Matcher match(Pattern pattern, String text, int at) {
        Matcher matcher = pattern.matcher(text).region(at, text.length()).useTransparentBounds(true);
        return matcher.lookingAt() ? matcher : null;
    }
}
