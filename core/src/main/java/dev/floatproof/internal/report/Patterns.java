package dev.floatproof.internal.report;

import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.mismatch.DataPattern;

/** The words for what was found to be true of all the data. */
final class Patterns {
    private Patterns() {}

    static String words(DataPattern pattern) {
        if (pattern instanceof DataPattern.Shifted shifted) {
            return "shifted by one: every actual [i] matches expected [i " + (shifted.offset() > 0 ? "+" : "-")
                    + " 1], where there is one";
        }
        if (pattern instanceof DataPattern.Scaled scaled) {
            return scaled.factor() == 0
                    ? "every actual number is zero, to within rounding"
                    : "scaled: every actual number is expected times " + FloatValue.of(scaled.factor())
                            + ", to within rounding";
        }
        if (pattern instanceof DataPattern.Tail tail) {
            return "only the tail is wrong: the last " + Values.count(tail.length(), "number");
        }
        if (pattern instanceof DataPattern.FloatPrecision precision) {
            return "right only to float precision: rounded to float, every mismatch is within "
                    + Values.count(precision.floatUlps(), "ULP");
        }
        return pattern instanceof DataPattern.Transposed
                ? "transposed: every actual [i][j] matches expected [j][i]"
                : "in any order: what no pairing could place is shown against the expected values left over";
    }
}
