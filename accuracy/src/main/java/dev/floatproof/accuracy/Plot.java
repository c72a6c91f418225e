package dev.floatproof.accuracy;

import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.util.Locale;

/** The worst error in each column of inputs, as SVG. */
final class Plot {
    private static final int LEFT = 70;
    private static final int WIDTH = 720;
    private static final int TOP = 66;
    private static final int HEIGHT = 250;
    private static final int TICKS = 4;

    /** Above this many ULPs the vertical axis is logarithmic. */
    private static final double LINEAR_LIMIT = 16;

    private final Subject subject;
    private final Inputs inputs;
    private final ErrorsByRange columns;
    private final boolean logarithmic;
    private final double tickStep;
    private final int tickCount;
    private final StringBuilder svg = new StringBuilder();

    Plot(Subject subject, Inputs inputs, ErrorsByRange columns) {
        this.subject = subject;
        this.inputs = inputs;
        this.columns = columns;
        double highest = Math.max(
                columns.filled().stream()
                        .mapToDouble(ErrorStatistics::maxUlps)
                        .filter(Double::isFinite)
                        .max()
                        .orElse(0),
                1);
        logarithmic = highest > LINEAR_LIMIT;
        double top = height(highest);
        tickStep = logarithmic ? Math.ceil(top / 6) : Math.scalb(1.0, Math.getExponent(Math.nextDown(top)) - 1);
        tickCount = (int) Math.ceil(top / tickStep);
        draw();
    }

    @Override
    public String toString() {
        return svg.toString();
    }

    private void draw() {
        ErrorStatistics total = columns.total();
        Point worst = total.worst();
        add(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 830 370\" width=\"830\" height=\"370\" font-family=\"sans-serif\" font-size=\"12\" fill=\"#444\">");
        add("<rect width=\"830\" height=\"370\" fill=\"#fff\"/>");
        add(
                "<text x=\"%d\" y=\"22\" font-size=\"15\" fill=\"#111\">%s at %s</text>",
                LEFT,
                Double.isFinite(worst.ulpError())
                        ? "Worst error " + AccuracyReport.ulps(worst.ulpError(), 0)
                        : "A wrong NaN or infinity (the crosses), as",
                subject.literal(worst.at()));
        add("<text x=\"%d\" y=\"40\" font-size=\"11\">%s</text>", LEFT, inputs.describe(total.count()));
        drawAxes();
        for (ErrorStatistics column : columns.filled()) {
            Point point = column.worst();
            double x = LEFT + WIDTH * inputs.range().shareOf(point.x());
            if (Double.isFinite(point.ulpError())) {
                add(
                        "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%s\"/>",
                        x,
                        y(height(point.ulpError())),
                        point.equals(worst) ? "4\" fill=\"#c4201d" : "1.8\" fill=\"#0a62c7");
            } else {
                add("<path d=\"M%.1f %dl6 6m0-6l-6 6\" stroke=\"#c4201d\"/>", x - 3, TOP - 13);
            }
        }
        add("</svg>");
    }

    private void drawAxes() {
        for (int tick = 0; tick <= tickCount; tick++) {
            double height = tick * tickStep;
            String label = Decimals.text(
                    logarithmic ? BigDecimal.ONE.scaleByPowerOfTen((int) height - 1) : new BigDecimal(height));
            add(
                    "<path d=\"M%d %.1fh%d\" stroke=\"#ddd\"/><text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>",
                    LEFT,
                    y(height),
                    WIDTH,
                    LEFT - 6,
                    y(height) + 4,
                    logarithmic && height > 5 ? "1e" + ((int) height - 1) : label);
        }
        add("<path d=\"M%d %.1fh%d\" stroke=\"#1a7f37\" stroke-dasharray=\"5 4\"/>", LEFT, y(height(0.5)), WIDTH);
        Range range = inputs.range();
        for (int tick = 0; tick <= TICKS; tick++) {
            double value = range.atShare((double) tick / TICKS);
            int x = LEFT + WIDTH * tick / TICKS;
            // A narrow range needs more digits to tell its ticks apart.
            int digits = 3
                    + (int) Math.max(
                            0, Math.min(14, Math.log10(Math.abs(range.high()) / (range.high() - range.low()))));
            add(
                    "<path d=\"M%d %dv5\" stroke=\"#444\"/><text x=\"%1$d\" y=\"%d\" text-anchor=\"middle\">%s</text>",
                    x,
                    TOP + HEIGHT,
                    TOP + HEIGHT + 19,
                    Double.isFinite(value) ? Decimals.text(new BigDecimal(value), digits) : FloatValue.of(value));
        }
        add(
                "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">%s%s; the dashed line is 0.5 ULP, the most that correct rounding leaves</text>",
                LEFT + WIDTH / 2,
                TOP + HEIGHT + 42,
                subject.arity() == 1 ? "input" : "first argument",
                range.isLinear() ? "" : ", each binade equally wide");
        add(
                "<text transform=\"translate(16 %d) rotate(-90)\" text-anchor=\"middle\">worst error in ULPs</text>",
                TOP + HEIGHT / 2);
    }

    /** On the logarithmic axis, decades above 0.1 ULP. */
    private double height(double ulps) {
        return logarithmic ? Math.max(Math.log10(ulps) + 1, 0) : ulps;
    }

    private double y(double height) {
        return TOP + HEIGHT * (1 - height / (tickStep * tickCount));
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation would be a dependency
    private void add(String template, Object... values) {
        svg.append(String.format(Locale.ROOT, template, values)).append('\n');
    }
}
