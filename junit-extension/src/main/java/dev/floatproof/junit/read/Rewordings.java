package dev.floatproof.junit.read;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts labels on the values of the few phrasings that leave one without. */
final class Rewordings {
    private static final String NUMBER = "(-?[0-9][0-9.eE+-]{0,60}(?<![.])[fF]?|NaN|-?Infinity)";

    private static final Pattern HAMCREST = Pattern.compile(
            "\nExpected: (?:is )?+(iterable containing \\[)?([^\n]*+)\n {5}but: (?:item ([0-9]{1,9}+): )?+(?:was )?+<([^<>]{1,40}+)>(?: differed by [^\n]*+)?\\z");
    private static final Pattern MATCHER =
            Pattern.compile("(?:is )?(?:a numeric value within <([^<>]++)> of )?<([^<>]++)>");

    private static final Pattern TRUTH_TYPES = Pattern.compile(
            "expected *+: (\\S++)\nan instance of *+: (?:java\\.lang\\.)?(Float|Double)\nbut was *+: (?:\\(non-equal [a-z ]{1,60}+\\)|(\\S++))\nan instance of *+: (?:java\\.lang\\.)?(Float|Double)");

    private static final Pattern ASSERTJ = Pattern.compile("\nExpecting:(?=\n  \\S++\nto be close to:)");
    private static final Pattern SUBJECT_FIRST =
            Pattern.compile("(?i)\\bexpected " + NUMBER + " to (?:be close to|be equal to|equal|be) (?=[-0-9NI])");
    private static final Pattern UNLABELLED_FIRST = Pattern.compile("(?i)(?<![\\w.-])(?<![<=>,] )" + NUMBER
            + "(?= (?:instead of|rather than|should (?:be|equal)|is not (?:close|equal) to) )");
    private static final Pattern LABEL_AFTER =
            Pattern.compile("(?i)(?<![\\w.-])" + NUMBER + " \\((expected|actual)\\)");

    private Rewordings() {}

    static String of(String message) {
        Matcher hamcrest =
                HAMCREST.matcher(message).region(Math.max(message.lastIndexOf("\nExpected: "), 0), message.length());
        if (hamcrest.lookingAt()) {
            return ofHamcrest(hamcrest).orElse(message);
        }
        Matcher truth = TRUTH_TYPES.matcher(message);
        if (truth.find()) {
            return "expected: java.lang." + truth.group(2) + "<" + truth.group(1) + "> but was: java.lang."
                    + truth.group(4) + "<" + Objects.requireNonNullElse(truth.group(3), truth.group(1)) + ">";
        }
        String text = ASSERTJ.matcher(message).replaceFirst("\nExpecting actual:");
        text = SUBJECT_FIRST.matcher(text).replaceAll("actual $1 expected ");
        text = LABEL_AFTER.matcher(text).replaceAll("$2 $1");
        return UNLABELLED_FIRST
                .matcher(text)
                .replaceAll("actual $1")
                .replaceAll("(?<=[0-9]) is not (?=(?:close|equal) to )", " ");
    }

    /** Its {@code closeTo} and {@code contains}, which print the matcher of every item. */
    private static Optional<String> ofHamcrest(Matcher message) {
        boolean isItem = message.group(1) != null && message.group(3) != null;
        String[] matchers =
                isItem ? message.group(2).replaceFirst("]$", "").split(", ", -1) : new String[] {message.group(2)};
        int index = isItem ? Integer.parseInt(message.group(3)) : 0;
        if (index >= matchers.length || !Arrays.stream(matchers).allMatch(MATCHER.asMatchPredicate())) {
            return Optional.empty();
        }
        return MATCHER.matcher(matchers[index])
                .results()
                .findFirst()
                .map(wanted -> (isItem ? "item [" + index + "]" : "")
                        + "\nexpected: <" + wanted.group(2) + "> but was: <" + message.group(4) + ">"
                        + (wanted.group(1) == null ? "" : "\ntolerance: " + wanted.group(1)));
    }
}
