package dev.floatproof.junit.run;

import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import dev.floatproof.internal.report.BulkReport;
import dev.floatproof.internal.report.Counts;
import dev.floatproof.internal.report.Reports;
import dev.floatproof.internal.report.Values;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The pictures of one mismatch on the page. */
final class Figures {
    private static final int WIDTH = 760;
    private static final int ROW = 18;

    private Figures() {}

    static String of(Mismatch mismatch) {
        if (mismatch instanceof Mismatch.NotAsRecorded golden
                && golden.difference().isPresent()) {
            return of(golden.difference().get());
        }
        StringBuilder html =
                new StringBuilder("<h4>" + Markup.html(Reports.of(mismatch).headline()) + "</h4>\n");
        Reports.leadingPair(mismatch)
                .ifPresent(pair -> html.append(fields(pair)).append(NumberLine.of(pair)));
        if (mismatch instanceof Mismatch.MissingTrait trait) {
            html.append(table(row("actual", trait.actual(), trait.actual()), "The fields of the value."));
        }
        if (mismatch instanceof BulkMismatch bulk) {
            bulk.numbers()
                    .ifPresent(numbers ->
                            html.append(histogram(numbers.histogram())).append(spread(numbers, bulk.compared())));
        }
        return html.toString();
    }

    static String svg(int height, String content, String caption) {
        return format(
                "<figure><svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%3$s\">%4$s</svg><figcaption>%3$s</figcaption></figure>\n",
                WIDTH, height, Markup.html(caption), content);
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation would be a dependency
    static String format(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }

    private static String fields(ScalarMismatch pair) {
        FloatValue expected = pair.roundedExpected();
        String rounded = expected.equals(pair.expected())
                        && pair.exactExpected().isEmpty()
                ? ""
                : " Expected is shown as the nearest " + expected.format().describe() + ".";
        return table(
                row("expected", expected, pair.actual()) + row("actual", pair.actual(), expected),
                "Bits that differ are marked." + rounded
                        + (pair.exactActual().isPresent()
                                ? " Actual is shown as the nearest "
                                        + expected.format().describe() + "."
                                : ""));
    }

    private static String table(String rows, String caption) {
        return "<figure><table><tr><th></th><th>sign</th><th>exponent</th><th>fraction</th><th>value</th></tr>" + rows
                + "</table><figcaption>" + caption + "</figcaption></figure>\n";
    }

    private static String row(String label, FloatValue value, FloatValue other) {
        String bits = Values.untraced(value).toFieldsString();
        String others = Values.untraced(other).toFieldsString();
        StringBuilder cells = new StringBuilder();
        for (int i = 0; i < bits.length(); i++) {
            char bit = bits.charAt(i);
            cells.append(
                    bit == ' '
                            ? "</td><td>"
                            : bit == others.charAt(i) ? String.valueOf(bit) : "<mark>" + bit + "</mark>");
        }
        return "<tr><th>" + label + "</th><td>" + cells.toString().replace("</mark><mark>", "") + "</td><td>"
                + Values.text(value) + "</td></tr>";
    }

    private static String histogram(List<Long> counts) {
        long greatest = Collections.max(counts);
        StringBuilder bars = new StringBuilder();
        int top = 0;
        for (int bin = 0; bin < counts.size(); bin++) {
            if (counts.get(bin) > 0) {
                double length = Math.max(2, 500.0 * counts.get(bin) / (double) greatest);
                bars.append(format(
                        "<text x=\"140\" y=\"%d\" text-anchor=\"end\">%s</text><rect class=\"actual\" x=\"150\" y=\"%d\" width=\"%.1f\" height=\"12\"/><text x=\"%.1f\" y=\"%1$d\">%d</text>",
                        top + 13, BulkReport.binLabel(bin), top + 3, length, 156 + length, counts.get(bin)));
                top += ROW;
            }
        }
        return top <= ROW ? "" : svg(top, bars.toString(), "Histogram: how many mismatches are so many ULPs off.");
    }

    private static String spread(BulkMismatch.Statistics numbers, long compared) {
        List<Long> counts = numbers.spread();
        long greatest = Collections.max(counts);
        double perNumber = WIDTH / (double) compared;
        StringBuilder bars = new StringBuilder();
        for (int bucket = 0; bucket < counts.size(); bucket++) {
            if (counts.get(bucket) > 0) {
                long start = bucket * numbers.spreadWidth();
                double width = Math.max(2, perNumber * (double) Math.min(numbers.spreadWidth(), compared - start) - 1);
                double height = Math.max(3, 36.0 * counts.get(bucket) / (double) greatest);
                bars.append(format(
                        "<rect class=\"actual\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"/>",
                        Math.min(perNumber * (double) start, WIDTH - width), 40 - height, width, height));
            }
        }
        bars.append(format(
                "<path class=\"axis\" d=\"M0 40H%d\"/><text y=\"55\">0</text><text x=\"%1$d\" y=\"55\" text-anchor=\"end\">%d</text>",
                WIDTH, compared - 1));
        return svg(
                60,
                bars.toString(),
                "Where the mismatches lie, in the order compared. A bar covers up to "
                        + Counts.of(numbers.spreadWidth(), "number") + "; the tallest stands for " + greatest + ".");
    }
}
