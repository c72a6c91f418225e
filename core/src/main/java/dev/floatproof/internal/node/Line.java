package dev.floatproof.internal.node;

import dev.floatproof.internal.mismatch.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line of a text: its numbers, and the gaps before, between and after them. */
public final class Line implements Node {
    private static final Pattern CELL = Pattern.compile("[^\\s,;\\[\\]]+");

    private final int number;
    private final String text;
    private final List<?> numbers;
    private final int[] bounds;

    /** Makes a line, counted from 1. The bounds are the start and the end of each number in turn. */
    public Line(int number, String text, List<?> numbers, int[] bounds) {
        this.number = number;
        this.text = text;
        this.numbers = numbers;
        this.bounds = bounds;
    }

    /** Returns the line's number, counted from 1. */
    public int number() {
        return number;
    }

    /** Returns the line as it was written. */
    public String text() {
        return text;
    }

    /** Returns the numbers, in order. */
    public List<?> numbers() {
        return numbers;
    }

    /** Returns where a number lies, given where the line does. */
    public Place placeOf(int index, Place line) {
        return placeAt(bounds[2 * index], line);
    }

    /** Returns where a character lies, given where the line does. */
    public Place placeAt(int offset, Place line) {
        return line.inText("column " + (offset + 1));
    }

    /** Returns the offset at which the text before a number starts. The last gap follows the last number. */
    public int gapStart(int gap) {
        return gap == 0 ? 0 : bounds[2 * gap - 1];
    }

    /** Returns the text of a gap. */
    public String gap(int gap) {
        return text.substring(gapStart(gap), gapEnd(gap));
    }

    /** Returns whether a gap has the same text in both lines, and is followed by a number in both or in neither. */
    public boolean hasSameGap(Line other, int gap) {
        int length = gapEnd(gap) - gapStart(gap);
        return length == other.gapEnd(gap) - other.gapStart(gap)
                && (gap == numbers.size()) == (gap == other.numbers.size())
                && text.regionMatches(gapStart(gap), other.text, other.gapStart(gap), length);
    }

    /** The numbers and the words, without the spaces, commas, semicolons and square brackets between them. */
    List<Object> cells() {
        List<Object> cells = new ArrayList<>();
        Matcher word = CELL.matcher(text);
        for (int gap = 0; gap <= numbers.size(); gap++) {
            word.region(gapStart(gap), gapEnd(gap));
            while (word.find()) {
                cells.add(word.group());
            }
            if (gap < numbers.size()) {
                cells.add(numbers.get(gap));
            }
        }
        return cells;
    }

    private int gapEnd(int gap) {
        return gap == numbers.size() ? text.length() : bounds[2 * gap];
    }
}
