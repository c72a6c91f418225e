package dev.floatproof.junit.run;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.Ulps;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Reals;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import dev.floatproof.internal.report.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Stream;

/** Draws two numbers and the tolerance band to scale. Positions are exact offsets from the expected value. */
final class NumberLine {
    private static final int LEFT = 20;
    private static final int LENGTH = 720;
    private static final BigInteger MAX_TICKS = BigInteger.valueOf(60);

    private final ScalarMismatch pair;
    private final BigDecimal below;
    private final BigDecimal above;
    private final BigDecimal start;
    private final BigDecimal span;

    private NumberLine(ScalarMismatch pair) {
        this.pair = pair;
        below = reach(-1).negate();
        above = reach(1);
        start = below.min(pair.difference());
        span = above.max(pair.difference()).subtract(start);
    }

    static String of(ScalarMismatch pair) {
        if (pair.mixed().isPresent()
                || pair.criterion()
                        .limit()
                        .filter(limit -> limit.period().isPresent())
                        .isPresent()) {
            return "";
        }
        return pair.isFinite()
                ? new NumberLine(pair).draw()
                : "<p class=\"aside\">No number line: a value is not finite.</p>\n";
    }

    private String draw() {
        StringBuilder svg = new StringBuilder();
        double bandWidth = x(above) - x(below);
        String caption = pair.criterion()
                .limit()
                .map(tolerance ->
                        "The band is " + tolerance.describe() + (bandWidth < 2 ? ", drawn wider than to scale." : "."))
                .orElse(
                        pair.criterion() instanceof Criterion.SameBits
                                ? "No band: the bits must be the same."
                                : "No band: the failure carries no tolerance for this pair.");
        if (pair.criterion().limit().isPresent()) {
            svg.append(Figures.format(
                    "<rect class=\"band\" x=\"%.1f\" y=\"20\" width=\"%.1f\" height=\"24\"/>",
                    x(below) - 1, bandWidth + 2));
        }
        svg.append("<path class=\"axis\" d=\"M0 32H760");
        List<BigDecimal> ticks = ticks();
        ticks.forEach(tick -> svg.append(Figures.format("M%.1f 26v12", x(tick))));
        svg.append("\"/>")
                .append(marker("expected", pair.expected(), BigDecimal.ZERO, 13))
                .append(marker("actual", pair.actual(), pair.difference(), 59));
        return Figures.svg(
                64,
                svg.toString(),
                caption
                        + (ticks.isEmpty()
                                ? ""
                                : " Each tick is a " + pair.actual().format().describe() + "."));
    }

    private String marker(String role, FloatValue value, BigDecimal offset, int labelY) {
        double x = x(offset);
        String anchor = x < 130 ? "start" : x > 630 ? "end" : "middle";
        return Figures.format(
                "<g class=\"%s\"><circle cx=\"%.1f\" cy=\"32\" r=\"4\"/><text x=\"%2$.1f\" y=\"%d\" text-anchor=\"%s\">%1$s %s</text></g>",
                role, x, labelY, anchor, Values.text(value));
    }

    private List<BigDecimal> ticks() {
        BigDecimal origin = pair.expected().exactValue();
        FloatValue first = pair.actual().format().round(origin.add(start));
        FloatValue last = pair.actual().format().round(origin.add(start).add(span));
        if (!first.isFinite() || !last.isFinite() || Ulps.distance(first, last).compareTo(MAX_TICKS) > 0) {
            return List.of();
        }
        return Stream.iterate(first, FloatValue::nextUp)
                .limit(Ulps.distance(first, last).longValue() + 1)
                .map(tick -> tick.exactValue().subtract(origin))
                .toList();
    }

    /** How far the tolerance reaches from the expected value, downward for -1 and upward for 1. */
    private BigDecimal reach(int direction) {
        Tolerance tolerance = pair.criterion().limit().orElse(Tolerance.absolute(0));
        BigDecimal expected = pair.expected().exactValue();
        BigDecimal ratio = new BigDecimal(tolerance.relativePart().orElse(0));
        BigDecimal inward = expected.abs().multiply(ratio);
        BigDecimal relative = expected.signum() == direction
                ? inward.divide(BigDecimal.ONE.subtract(ratio), MathContext.DECIMAL64)
                : inward;
        BigDecimal widest = relative.max(new BigDecimal(tolerance.absolutePart().orElse(0)));
        if (tolerance.ulpErrorPart().isPresent() && pair.roundedExpected().isFinite()) {
            widest = widest.max(new BigDecimal(tolerance.ulpErrorPart().getAsDouble())
                    .multiply(Reals.ulpAt(expected, pair.actual().format())));
        }
        if (tolerance.ulpsPart().isEmpty() || !pair.roundedExpected().isFinite()) {
            return widest;
        }
        FloatFormat format = pair.actual().format();
        BigInteger end = pair.roundedExpected()
                .ordinal()
                .add(BigInteger.valueOf(direction * tolerance.ulpsPart().getAsLong()));
        BigDecimal magnitude =
                format.fromBits(end.abs().min(format.maxValue().bits())).exactValue();
        return widest.max((end.signum() < 0 ? magnitude.negate() : magnitude)
                .subtract(expected)
                .multiply(BigDecimal.valueOf(direction)));
    }

    private double x(BigDecimal offset) {
        return LEFT
                + LENGTH
                        * (span.signum() == 0
                                ? 0.5
                                : offset.subtract(start)
                                        .divide(span, MathContext.DECIMAL32)
                                        .doubleValue());
    }
}
