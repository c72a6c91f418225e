package dev.floatproof.files;

import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.node.NamedValues;
import dev.floatproof.internal.node.Node;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the table in the rows of a file: past any title and comments, and under a header if there is one. */
final class CsvTable {
    private CsvTable() {}

    static Node read(String content, boolean isExact) {
        List<CsvRows.Row> all = CsvRows.read(content, isExact);
        List<CsvRows.Row> data = all.stream().filter(row -> !row.isComment()).toList();
        if (data.stream().allMatch(row -> row.filled() == 0)) {
            throw new Malformed("it has no rows");
        }
        CsvRows.Row widest = Collections.max(data, Comparator.comparingInt(CsvRows.Row::filled));
        int width = Math.max(widest.filled(), 1);
        List<CsvRows.Row> rows = withoutTitle(data, width);
        all.stream().filter(CsvRows.Row::isComment).forEach(comment -> refuseIfRow(comment, rows.getFirst(), width));
        rows.forEach(row -> refuseIfIncomplete(row, widest));
        if (!startsWithHeader(rows)) {
            return JsonReader.sequenceOf(rows.stream()
                    .<@Nullable Object>map(
                            row -> width == 1 ? row.cells().getFirst() : JsonReader.sequenceOf(cellsOf(row, width)))
                    .toList());
        }
        if (rows.size() == 1) {
            throw new Malformed("it has a header and no rows");
        }
        List<String> names = namesIn(rows.getFirst(), width);
        return new Node.Sequence(rows.stream()
                .skip(1)
                .map(row -> new Node.Entries(new NamedValues<>(names, cellsOf(row, width), true)))
                .toList());
    }

    /** A title is a line of one text above a header. Above numbers it could be a row that is cut short. */
    private static List<CsvRows.Row> withoutTitle(List<CsvRows.Row> rows, int width) {
        int start = 0;
        while (rows.get(start).filled() == 0
                || (width > 1
                        && rows.get(start).filled() == 1
                        && rows.get(start).cells().getFirst() instanceof String)) {
            start++;
        }
        List<CsvRows.Row> rest = rows.subList(start, rows.size());
        return startsWithHeader(rest) ? rest : rows;
    }

    /**
     * A header has words and no float, and may have years or indexes if a word stands over a number. Names must be
     * equal just as words and whole numbers must, so a row that is taken for a header is still checked in full.
     */
    private static boolean startsWithHeader(List<CsvRows.Row> rows) {
        List<?> first = rows.getFirst().cells();
        List<?> second = rows.get(Math.min(1, rows.size() - 1)).cells();
        boolean hasWholeNumbers = first.stream().anyMatch(Long.class::isInstance);
        return first.stream().allMatch(cell -> cell == null || cell instanceof String || cell instanceof Long)
                && IntStream.range(0, first.size())
                        .anyMatch(column -> first.get(column) instanceof String
                                && (!hasWholeNumbers
                                        || (column < second.size() && second.get(column) instanceof Number)));
    }

    private static List<String> namesIn(CsvRows.Row header, int width) {
        Set<String> names = new LinkedHashSet<>();
        for (Object cell : cellsOf(header, width)) {
            String name = Objects.toString(cell, "").strip();
            if (!names.add(name)) {
                throw new Malformed("the header at line " + header.line() + " has two columns "
                        + (name.isEmpty()
                                ? "with no name; if it is a title, put # before it"
                                : "named " + Excerpts.of(name)));
            }
        }
        return List.copyOf(names);
    }

    private static List<?> cellsOf(CsvRows.Row row, int width) {
        return row.cells().size() == width ? row.cells() : row.cells().subList(0, width);
    }

    private static void refuseIfIncomplete(CsvRows.Row row, CsvRows.Row widest) {
        if (row.filled() == 0 && row.cells().size() > 1) {
            throw new Malformed(
                    "line " + row.line() + " has only empty cells, which a spreadsheet writes for a blank row"
                            + " and pandas for a row of NaNs; delete the line, or write NaN in its cells");
        }
        if (row.cells().size() < widest.filled()) {
            throw new Malformed("line " + row.line() + " has " + row.cells().size() + " of the " + widest.filled()
                    + " cells that line " + widest.line() + " has; put # before a title or a note, and quotes around"
                    + " a cell that holds the separator, as a decimal comma may");
        }
    }

    /** Skipping a row such as {@code #3,0.25} would leave its numbers unchecked. */
    private static void refuseIfRow(CsvRows.Row comment, CsvRows.Row first, int width) {
        String start = String.valueOf(comment.cells().getFirst());
        boolean isSetOff = start.matches("(?s)#+\\s.*") || (width == 1 && start.matches("#+"));
        if (comment.cells().size() >= width
                && comment.cells().size() <= first.cells().size()
                && (comment.cells().stream().anyMatch(Number.class::isInstance)
                        || (!isSetOff && (comment.line() > first.line() || start.equals("#"))))) {
            throw new Malformed("line " + comment.line() + " starts with # and has the cells of a row; if it is a row,"
                    + " put its first cell in quotes, and if it is a comment, delete it");
        }
    }
}
