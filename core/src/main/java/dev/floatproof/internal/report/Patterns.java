package dev.floatproof.internal.report;

import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import dev.floatproof.internal.mismatch.DataPattern;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words for what was found to be true of all the data. */
final class Patterns {
    private static final String INDEXES = "ijklm";

    private Patterns() {}

    static List<Fact> facts(DataPattern given) {
        DataPattern pattern = given instanceof DataPattern.Within within ? within.pattern() : given;
        String where = given instanceof DataPattern.Within within ? "in " + within.path() + ", " : "";
        if (!(pattern instanceof DataPattern.NoiseNearZero noise)) {
            return List.of(Fact.of("pattern", where + words(pattern)));
        }
        return List.of(
                Fact.of(
                        "pattern",
                        where + "only numbers near zero fail, by no more than rounding does to a typical one, "
                                + number(noise.typical())),
                Fact.of(
                        "passes with",
                        noise.withNet() + (where.isEmpty() ? "; or compare with" : "; or compare that array with")
                                + " isCloseInNormTo(expected, " + noise.inNorm() + ")"));
    }

    private static String words(DataPattern pattern) {
        if (pattern instanceof DataPattern.Shifted shifted) {
            return "shifted by one: every actual [i] matches expected [i " + (shifted.offset() > 0 ? "+" : "-")
                    + " 1], where there is one";
        }
        if (pattern instanceof DataPattern.Scaled scaled) {
            return words(scaled);
        }
        if (pattern instanceof DataPattern.Offset offset) {
            return "constant offset: every actual number is expected " + (offset.constant() > 0 ? "plus " : "minus ")
                    + exactly(Math.abs(offset.constant())) + giveOrTake(offset.residual());
        }
        if (pattern instanceof DataPattern.SwappedAxes swapped) {
            return (swapped.axes().size() == 2 ? "transposed" : "axes swapped") + ": every actual "
                    + indexes(IntStream.range(0, swapped.axes().size()).boxed()) + " matches expected "
                    + indexes(swapped.axes().stream());
        }
        if (pattern instanceof DataPattern.Slice slice) {
            return words(slice);
        }
        if (pattern instanceof DataPattern.Tail tail) {
            return "only the tail is wrong: the last " + Counts.of(tail.length(), "number");
        }
        if (pattern instanceof DataPattern.FloatPrecision precision) {
            return "right only to float precision: no gap is over " + atMost(precision.share())
                    + " of its number, or of a typical one if that is larger";
        }
        return "in any order: what no pairing could place is shown against the expected values left over";
    }

    private static String words(DataPattern.Scaled scaled) {
        String rest = giveOrTake(scaled.residual());
        if (scaled.factor() == 0) {
            return "every actual number is zero" + rest;
        }
        return scaled.factor() == -1
                ? "sign flipped: every actual number is minus expected" + rest
                        + "; if either sign will do, use isCloseUpToSignTo"
                : "scaled by " + (scaled.residual() == 0 ? "" : "about ") + exactly(scaled.factor())
                        + ": every actual number is expected times that" + rest;
    }

    private static String words(DataPattern.Slice slice) {
        String kind = slice.rank() > 2 ? "slice" : slice.axis() == 0 ? "row" : "column";
        return "only one " + kind + " is wrong: " + "[*]".repeat(slice.axis()) + "[" + slice.index() + "]"
                + "[*]".repeat(slice.rank() - slice.axis() - 1) + (slice.isNegated() ? ", whose sign is flipped" : "");
    }

    private static String indexes(Stream<Integer> axes) {
        return axes.map(axis -> "[" + INDEXES.charAt(axis) + "]").collect(Collectors.joining());
    }

    private static String giveOrTake(double residual) {
        return residual == 0 ? "" : ", to within " + atMost(residual);
    }

    private static String atMost(double bound) {
        return Decimals.text(new BigDecimal(bound).round(new MathContext(2, RoundingMode.UP)));
    }

    private static String number(double value) {
        return Decimals.text(new BigDecimal(value), Values.GAP_DIGITS);
    }

    private static String exactly(double value) {
        return Decimals.text(FloatValue.of(value).shortestDecimal());
    }
}
