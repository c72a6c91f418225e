package dev.floatproof.files;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import dev.floatproof.internal.node.PackedValues;
import java.io.StringReader;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Splits a table into rows of cells: numbers, strings, and null for an empty one. */
final class CsvRows extends CsvCallbackHandler<CsvRows.Row> {
    /** A comment's cells are those that it would have as a row. */
    record Row(long line, List<?> cells, boolean isComment) {
        /** Returns how many cells there are up to the last that is not empty. */
        int filled() {
            int count = cells.size();
            while (count > 0 && cells.get(count - 1) == null) {
                count--;
            }
            return count;
        }
    }

    /** By falling rank: a decimal comma splits every row of a table that has semicolons. */
    private static final char[] SEPARATORS = {'\t', ';', ','};

    private static final int ROWS_SAMPLED = 100;

    private final char separator;

    /** Only then is the parser's slower, lenient mode needed. */
    private final boolean hasPaddedQuotes;

    private final boolean isExact;
    private final DecimalCommas commas;
    private final PackedValues.Builder cells = new PackedValues.Builder();
    private long line;
    private boolean isComment;
    private boolean isBlank;

    private CsvRows(char separator, boolean hasPaddedQuotes, boolean isExact) {
        this.isExact = isExact;
        this.hasPaddedQuotes = hasPaddedQuotes;
        this.separator = separator;
        commas = new DecimalCommas(separator, isExact);
    }

    static List<Row> read(String content, boolean isExact) {
        boolean hasPaddedQuotes = content.indexOf('"') >= 0 && (content.contains(" \"") || content.contains("\" "));
        CsvRows handler = new CsvRows(separatorOf(content, hasPaddedQuotes), hasPaddedQuotes, isExact);
        try (Stream<Row> stream = handler.rowsOf(content)) {
            return handler.commas.resolve(stream.toList());
        } catch (CsvParseException invalid) {
            throw new Malformed(
                    "the row at line " + handler.line
                            + " has a quote that is not closed, or text after a closing quote",
                    invalid);
        }
    }

    /** Returns the separator that gives the most rows in a row the same number of cells. */
    private static char separatorOf(String content, boolean hasPaddedQuotes) {
        char best = ',';
        int longest = 0;
        for (char candidate : SEPARATORS) {
            int streak = new CsvRows(candidate, hasPaddedQuotes, false).longestStreak(content);
            if (streak > longest) {
                longest = streak;
                best = candidate;
            }
        }
        return best;
    }

    private int longestStreak(String content) {
        int longest = 0;
        try (Stream<Row> rows = rowsOf(content)) {
            Iterator<Row> sample = rows.filter(row -> !row.isComment() && row.filled() > 0)
                    .limit(ROWS_SAMPLED)
                    .iterator();
            for (int streak = 0, width = 0; sample.hasNext(); ) {
                int next = sample.next().cells().size();
                streak = next == 1 ? 0 : next == width ? streak + 1 : 1;
                width = next;
                longest = Math.max(longest, streak);
            }
        } catch (CsvParseException otherSeparator) {
            // The rows so far still count, so that a table with one bad quote is refused for that.
        }
        return longest;
    }

    private Stream<Row> rowsOf(String content) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .commentStrategy(CommentStrategy.READ)
                .allowUnclosedQuote(false)
                .trimWhitespacesAroundQuotes(hasPaddedQuotes)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .build(this, new StringReader(content))
                .stream();
    }

    @Override
    protected void beginRecord(long startingLineNumber) {
        line = startingLineNumber;
        cells.truncate(0);
        isComment = false;
        isBlank = true;
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        int from = offset;
        int to = offset + length;
        while (from < to && isSpace(buffer[from])) {
            from++;
        }
        while (from < to && isSpace(buffer[to - 1])) {
            to--;
        }
        // pandas writes a missing value that is alone in its row as two quotes.
        isBlank = from == to && cells.size() == 0 && !quoted;
        double decimal = isExact ? Double.NaN : Numerals.ordinaryDecimal(buffer, from, to);
        if (!Double.isNaN(decimal)) {
            commas.note(buffer, from, to, line);
            cells.addDouble(decimal);
            return;
        }
        Object number = Numerals.parse(buffer, from, to, isExact);
        if (number != null) {
            if (!(number instanceof Long)) {
                commas.note(buffer, from, to, line);
            }
            cells.add(number);
        } else if (from == to) {
            cells.add(null);
        } else {
            String text = quoted ? String.valueOf(buffer, offset, length) : String.valueOf(buffer, from, to - from);
            cells.add(commas.cellOf(
                    text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n'), line));
        }
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {
        isComment = true;
        isBlank = false;
        for (String part : ("#" + String.valueOf(buffer, offset, length)).split(Pattern.quote("" + separator), -1)) {
            String digits = part.strip().replace(',', '.');
            cells.add(Objects.requireNonNullElse(Numerals.parse(digits.toCharArray(), 0, digits.length()), part));
        }
    }

    @Override
    protected void setEmpty() {}

    @Override
    protected @Nullable Row buildRecord() {
        return isBlank ? null : new Row(line, cells.build(), isComment);
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return cells.size();
    }

    private static boolean isSpace(char c) {
        return c <= ' ' || c == '\u00A0';
    }
}
