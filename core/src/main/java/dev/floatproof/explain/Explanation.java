package dev.floatproof.explain;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.format.Rounding;
import dev.floatproof.internal.decimal.Decimals;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.report.Fact;
import dev.floatproof.internal.report.Report;
import dev.floatproof.internal.report.Values;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/**
 * How a number is stored in a format. {@link #rounding} is the data and {@link #toString} the text.
 *
 * @param input the number as it was given
 * @param rounding each step from there to the bits
 */
public record Explanation(String input, Rounding rounding) {
    private static final int INPUT_SHOWN = 60;

    /**
     * Explains any text that {@link FloatFormat#parse} reads.
     *
     * @throws NumberFormatException where {@code parse} does
     */
    public static Explanation of(String text, FloatFormat format) {
        Rounding rounding = Rounding.of(text, format);
        return new Explanation(
                text.replace('\u2212', '-').replace("\u221E", "inf").replaceAll("[^!-~]", ""), rounding);
    }

    /** Explains a real number. Pass {@code new BigDecimal(x)} for the exact value of a double. */
    public static Explanation of(BigDecimal value, FloatFormat format) {
        return new Explanation(Decimals.text(value), Rounding.of(value, format));
    }

    /** Returns the steps in plain ASCII. */
    @Override
    public String toString() {
        FloatValue result = rounding.result();
        List<Fact> facts = new ArrayList<>();
        facts.add(Fact.of("sign", result.isNegative() ? "1 (negative)" : "0 (positive)"));
        rounding.steps().ifPresent(steps -> facts.addAll(stepFacts(steps)));
        facts.add(Fact.of("rounding", decision()));
        facts.add(Fact.of("fields", result.toFieldsString()));
        facts.add(Fact.of("bits", Values.bits(result)));
        if (result.isFinite()) {
            facts.add(Fact.of("exact", Decimals.text(result.exactValue())));
            facts.add(Fact.of("shortest", result.toString()));
            facts.add(Fact.of(
                    "error",
                    rounding.error()
                            .map(error -> signed(error) + " ("
                                    + signed(rounding.errorInUlps().orElseThrow()) + " ULP)")
                            .orElse("the whole number, a vanishing share of one ULP")));
        }
        if (!result.isNaN()) {
            facts.add(neighbour("below", result.nextDown()));
            facts.add(neighbour("above", result.nextUp()));
        }
        return new Report(
                        Excerpts.shorten(input, INPUT_SHOWN) + " is stored as " + result.toBitsString() + " in "
                                + result.format().describe(),
                        facts)
                .toString();
    }

    private List<Fact> stepFacts(Rounding.Steps steps) {
        FloatFormat format = rounding.result().format();
        BigDecimal scaled = rounding.input().orElseThrow().abs().multiply(Decimals.powerOfTwo(-steps.exponent()));
        BigDecimal shown = scaled.round(new MathContext(20, RoundingMode.DOWN));
        String exponent = steps.biasedExponent() > 0
                ? steps.exponent() + " + bias " + format.bias() + " = " + steps.biasedExponent()
                : "0, since " + steps.exponent() + " is below the normal range; the bits are scaled by 2^"
                        + format.minExponent() + " with no hidden 1";
        String kept = steps.keptBits().setBit(format.precision()).toString(2);
        return List.of(
                Fact.of(
                        "scaled",
                        Decimals.text(shown) + (shown.compareTo(scaled) == 0 ? "" : "...") + " x 2^"
                                + steps.exponent()),
                Fact.of("exponent", exponent),
                Fact.of("kept", kept.charAt(1) + "." + kept.substring(2)),
                Fact.of("dropped", "guard " + (steps.guard() ? 1 : 0) + ", sticky " + (steps.sticky() ? 1 : 0)));
    }

    private String decision() {
        FloatValue result = rounding.result();
        boolean carried = rounding.steps()
                .filter(steps -> steps.biasedExponent() != result.biasedExponent())
                .isPresent();
        String carry = carried ? "; the carry raises the exponent" : "";
        return switch (rounding.decision()) {
            case EXACT ->
                result.isFinite()
                        ? "none, the value is exact"
                        : "none, this is " + (result.isNaN() ? "a NaN" : "an infinity");
            case DOWN ->
                "toward zero, since less than half a ULP is dropped" + (result.isZero() ? "; nothing is left" : "");
            case UP -> "away from zero, since more than half a ULP is dropped" + carry;
            case TIE_DOWN -> "toward zero, since this is a tie and the kept bits are even";
            case TIE_UP -> "away from zero, since this is a tie and the kept bits are odd" + carry;
            case OVERFLOW ->
                "overflow, since it rounds past the largest value, "
                        + Values.text(result.format().maxValue())
                        + (result.isNaN() ? "; this format has no infinity and gives NaN" : "");
        };
    }

    private Fact neighbour(String key, FloatValue value) {
        return Fact.of(
                key,
                value.isNaN() || value.equals(rounding.result())
                        ? "none"
                        : Values.text(value) + "  (" + value.toBitsString() + ")");
    }

    private static String signed(BigDecimal value) {
        return (value.signum() > 0 ? "+" : "") + Decimals.text(value, Values.GAP_DIGITS);
    }
}
