package dev.floatproof.internal.node;

import java.util.List;
import java.util.stream.Stream;

/** Lines of text with numbers in them. */
public record Text(List<Line> elements) implements Node {
    /** Returns the cells, to set against what is not a text: all in one sequence, or a row for each line with any. */
    public Node cells(boolean inRows) {
        Stream<List<Object>> rows = elements.stream().map(Line::cells).filter(cells -> !cells.isEmpty());
        return new Sequence(inRows ? rows.toList() : rows.flatMap(List::stream).toList());
    }
}
