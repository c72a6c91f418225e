package dev.floatproof.files;

import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.node.PackedValues;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides, for a whole table, whether cells such as 1,5 are numbers. Where that would be a guess, it refuses. */
final class DecimalCommas {
    private static final Pattern GROUPED =
            Pattern.compile("[-+]?[1-9]\\d{0,2}(?:(?:,\\d{3})++(?:\\.\\d++)?|(?:[. \u00A0\u202F']\\d{3})++,\\d++)");

    /** A cell with a comma in its digits. Its number is null if the comma cannot be a decimal one. */
    private record Candidate(String text, @Nullable Object number, boolean mayBeGrouped, long line) {}

    private final char separator;
    private final boolean isExact;
    private boolean hasCandidates;
    private boolean isSure;
    private @Nullable String firstPoint;

    DecimalCommas(char separator, boolean isExact) {
        this.isExact = isExact;
        this.separator = separator;
        isSure = separator == ';';
    }

    /** Notes a number that is not whole, and was read with no comma. */
    void note(char[] text, int from, int to, long line) {
        if (firstPoint == null && String.valueOf(text, from, to - from).contains(".")) {
            firstPoint = "line " + line + " has " + Excerpts.of(String.valueOf(text, from, to - from));
        }
    }

    /** Returns the text, or what stands in for it until the table is resolved. */
    Object cellOf(String text, long line) {
        if (text.indexOf(',') < 0) {
            return text;
        }
        char[] pointed = text.strip().replace(',', '.').toCharArray();
        Object number = Numerals.parse(pointed, 0, pointed.length, isExact);
        // With no exponent, an unlikely comma at either end is punctuation.
        number = pointed[0] == '.' || pointed[pointed.length - 1] == '.' ? null : number;
        boolean mayBeGrouped = (number == null || pointed.length <= "-123,456".length())
                && GROUPED.matcher(text.strip()).matches();
        if (number == null && !mayBeGrouped) {
            return text;
        }
        hasCandidates = true;
        isSure |= !mayBeGrouped;
        return new Candidate(text, number, mayBeGrouped, line);
    }

    List<CsvRows.Row> resolve(List<CsvRows.Row> rows) {
        return hasCandidates ? rows.stream().map(this::resolve).toList() : rows;
    }

    private CsvRows.Row resolve(CsvRows.Row row) {
        List<@Nullable Object> cells = new ArrayList<>(row.cells());
        cells.replaceAll(cell -> cell instanceof Candidate candidate ? resolve(candidate) : cell);
        return new CsvRows.Row(row.line(), PackedValues.copyOf(cells), row.isComment());
    }

    private Object resolve(Candidate cell) {
        if (cell.number() != null && isSure && firstPoint == null) {
            return cell.number();
        }
        // Between commas and beside decimal points, a quoted 1,2 can only be a list.
        if (separator == ',' && !cell.mayBeGrouped()) {
            return cell.text();
        }
        throw new Malformed("line " + cell.line() + " has " + Excerpts.of(cell.text())
                + (cell.mayBeGrouped()
                        ? ", which may have a thousands separator; save the numbers without one, and with decimal points"
                        : " with a decimal comma, but " + firstPoint + " with a point; use one of them throughout"));
    }
}
