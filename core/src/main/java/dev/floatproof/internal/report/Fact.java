package dev.floatproof.internal.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One line of a report, with the lines that stand under it.
 *
 * @param key what the line is about
 * @param value what is true of it; further lines are indented under the first
 * @param details facts about this fact
 */
public record Fact(String key, String value, List<Fact> details) {
    /** Returns a fact with any details. */
    public static Fact of(String key, String value, Fact... details) {
        return new Fact(key, value, List.of(details));
    }

    /** Returns a fact whose value is a table with left-aligned columns. */
    public static Fact table(String key, List<List<String>> rows) {
        int[] widths = IntStream.range(0, rows.getFirst().size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        return of(
                key,
                rows.stream()
                        .map(row -> IntStream.range(0, widths.length)
                                .mapToObj(column -> Report.pad(row.get(column), widths[column]))
                                .collect(Collectors.joining("  "))
                                .stripTrailing())
                        .collect(Collectors.joining("\n")));
    }
}
