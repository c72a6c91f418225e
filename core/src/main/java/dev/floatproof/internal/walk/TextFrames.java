package dev.floatproof.internal.walk;

import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Line;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Text;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The frames that take a walk through two texts, in which all but the numbers must be equal. */
final class TextFrames {
    private TextFrames() {}

    /** The lines that both have are compared even if one text is longer, since the first to differ says the most. */
    static Frame ofLines(Walk walk, Text actual, Text expected, Place place, Scope scope) {
        List<Line> first = actual.elements();
        List<Line> second = expected.elements();
        return Frame.over(
                IntStream.range(0, Math.max(first.size(), second.size())).iterator(), index -> {
                    Place child = Node.placeOf((index < first.size() ? first : second).get(index), index, place);
                    Scope inner = scope.enter(child);
                    if (index < first.size() && index < second.size()) {
                        walk.visit(first.get(index), second.get(index), child, inner);
                    } else if (!inner.isIgnored()) {
                        walk.differ(child, () -> lineOrEnd(second, index), () -> lineOrEnd(first, index));
                    }
                });
    }

    /** Past the first gap that differs, nothing says which number goes with which. */
    static Frame ofNumbers(Walk walk, Line actual, Line expected, Place place, Scope scope) {
        return new Frame() {
            private int index;

            @Override
            public boolean advance() {
                for (; actual.hasSameGap(expected, index); index++) {
                    if (index == actual.numbers().size()) {
                        return false;
                    }
                    Object first = actual.numbers().get(index);
                    Object second = expected.numbers().get(index);
                    if (!walk.passesAtOnce(first, second, scope)) {
                        Place child = actual.placeOf(index++, place);
                        walk.visit(first, second, child, scope.enter(child));
                        return true;
                    }
                }
                differInGap(walk, actual, expected, index, place);
                return false;
            }
        };
    }

    private static void differInGap(Walk walk, Line actual, Line expected, int gap, Place place) {
        String text = actual.gap(gap);
        int same = Arrays.mismatch(text.toCharArray(), expected.gap(gap).toCharArray());
        // From the start of the word, which a reader can recognise.
        int start = text.lastIndexOf(' ', (same < 0 ? text.length() : same) - 1) + 1;
        walk.differ(
                actual.placeAt(actual.gapStart(gap) + start, place),
                () -> rest(expected, expected.gapStart(gap) + start),
                () -> rest(actual, actual.gapStart(gap) + start));
    }

    private static String rest(Line line, int offset) {
        return offset == line.text().length()
                ? "the end of the line"
                : Excerpts.of(line.text().substring(offset));
    }

    private static String lineOrEnd(List<Line> lines, int index) {
        return index < lines.size() ? Excerpts.of(lines.get(index).text()) : "the end of the text";
    }
}
