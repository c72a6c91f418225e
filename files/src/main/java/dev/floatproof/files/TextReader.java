package dev.floatproof.files;

import dev.floatproof.internal.node.Line;
import dev.floatproof.internal.node.PackedValues;
import dev.floatproof.internal.node.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the numbers in a line of text. Digits that belong to a word, a version, a date or a time are not numbers. */
final class TextReader {
    private static final String JOINERS = ".:/-";

    private final PackedValues.Builder numbers = new PackedValues.Builder();
    private int[] bounds = new int[16];
    private char[] text = {};

    private TextReader() {}

    static Text read(String content) {
        TextReader reader = new TextReader();
        List<Line> lines = new ArrayList<>();
        // The search for one character is vectorised, and String.lines() is not.
        String plain = content.indexOf('\r') < 0
                ? content
                : content.replace("\r\n", "\n").replace('\r', '\n');
        for (String line : plain.split("\n", -1)) {
            lines.add(reader.line(lines.size() + 1, line));
        }
        while (lines.getLast().text().isBlank()) {
            lines.removeLast();
        }
        return new Text(lines);
    }

    private Line line(int number, String line) {
        text = line.toCharArray();
        numbers.truncate(0);
        for (int at = 0; at < text.length; ) {
            if (isDigit(at) || (is('.', at) && isDigit(at + 1) && !is('.', at - 1) && !isInWord(at - 1))) {
                at = readDigits(at);
            } else if (isInWord(at)) {
                int end = wordEnd(at);
                // Python writes an imaginary part as nanj or infj.
                int bare = is('j', end - 1) ? end - 1 : end;
                add(at, bare, bare);
                at = end;
            } else if (is('\u221E', at)) {
                add(at, at + 1, at + 1);
                at++;
            } else {
                at++;
            }
        }
        return new Line(number, line, numbers.build(), Arrays.copyOf(bounds, 2 * numbers.size()));
    }

    /** Reads groups of digits with joiners between them, and returns where they end. */
    private int readDigits(int start) {
        int before = numbers.size();
        boolean allHaveFractions = true;
        int groups = 0;
        int end = start - 1;
        do {
            int from = end + 1;
            int whole = Numerals.digitsEnd(text, from, text.length);
            end = Numerals.end(text, from, text.length);
            allHaveFractions &= end > whole && (groups++ == 0 || !is('.', from - 1));
            // "5." may end a sentence, so it stays a whole number.
            add(from, end == whole + 1 ? whole : end, end);
        } while (end < text.length && JOINERS.indexOf(text[end]) >= 0 && isDigit(end + 1));
        boolean isJoined = end > Numerals.end(text, start, text.length) && !allHaveFractions;
        if (isJoined || goesOnAsWord(end)) {
            numbers.truncate(before);
            return wordEnd(end);
        }
        return end;
    }

    /** A unit such as the ms of 1.5ms does not make a word. 3fa9, 2.0rc1 and 1.0-SNAPSHOT are words. */
    private boolean goesOnAsWord(int end) {
        int afterUnit = end;
        while (isInWord(afterUnit) && !isDigit(afterUnit)) {
            afterUnit++;
        }
        return isDigit(afterUnit) || ((is('.', end) || is('-', end)) && isInWord(end + 1));
    }

    private int wordEnd(int from) {
        int end = from;
        while (isInWord(end) || (is('.', end) && isDigit(end + 1))) {
            end++;
        }
        return end;
    }

    /** Adds the text up to {@code to} if it is a number, with any sign that does not join it to a word. */
    private void add(int start, int to, int end) {
        int from = start > 0 && Numerals.isSign(text[start - 1]) && !isInWord(start - 2) ? start - 1 : start;
        int slot = 2 * numbers.size();
        bounds = slot < bounds.length ? bounds : Arrays.copyOf(bounds, 2 * slot);
        bounds[slot] = from;
        bounds[slot + 1] = end;
        double decimal = Numerals.ordinaryDecimal(text, from, to);
        if (!Double.isNaN(decimal)) {
            numbers.addDouble(decimal);
        } else if (Numerals.parse(text, from, to) instanceof Number number) {
            numbers.add(number);
        }
    }

    private boolean is(char c, int at) {
        return at >= 0 && at < text.length && text[at] == c;
    }

    private boolean isDigit(int at) {
        return at < text.length && Numerals.isDigit(text[at]);
    }

    /** Scripts that put no space before a number have no case, so their letters do not count. */
    private boolean isInWord(int at) {
        return at >= 0
                && at < text.length
                && (Character.isLowerCase(text[at])
                        || Character.isUpperCase(text[at])
                        || isDigit(at)
                        || text[at] == '_');
    }
}
