package dev.floatproof.internal.report;

import java.util.ArrayList;
import java.util.List;

/**
 * A first line that stands alone, and the facts behind it. This is the one place where reports are laid out.
 *
 * @param headline the first line
 * @param facts the rest
 */
public record Report(String headline, List<Fact> facts) {
    private static final String INDENT = "  ";

    /** Returns this report with more facts at its end. */
    public Report plus(List<Fact> more) {
        List<Fact> all = new ArrayList<>(facts);
        all.addAll(more);
        return new Report(headline, all);
    }

    /** Returns the text, with {@code \n} between lines on every platform. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(headline);
        append(text, facts, INDENT, keyWidth(facts, INDENT.length()));
        return text.toString();
    }

    static String pad(String text, int width) {
        return text + " ".repeat(width - text.length());
    }

    private static int keyWidth(List<Fact> facts, int indent) {
        int widest = 0;
        for (Fact fact : facts) {
            widest = Math.max(
                    widest, Math.max(indent + fact.key().length(), keyWidth(fact.details(), indent + INDENT.length())));
        }
        return widest;
    }

    private static void append(StringBuilder text, List<Fact> facts, String indent, int width) {
        for (Fact fact : facts) {
            text.append('\n')
                    .append(pad(indent + fact.key(), width))
                    .append(": ")
                    .append(fact.value().replace("\n", "\n" + " ".repeat(width + 2)));
            append(text, fact.details(), indent + INDENT, width);
        }
    }
}
