package dev.floatproof.compare;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.compare.PathRules.paths;
import static dev.floatproof.compare.Tolerance.ulps;
import static dev.floatproof.internal.check.Checks.closeTo;
import static dev.floatproof.internal.check.Checks.sameBitsAs;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShortRowsTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 63, 64})
    void everyElementIsJudgedInItsOwnFormatAndCounted(int length) {
        for (int index = 0; index < length; index++) {
            double[][] doubles = new double[3][length];
            float[][] floats = new float[3][length];
            doubles[1][index] = 2 * Double.MIN_VALUE;
            floats[1][index] = 2 * Float.MIN_VALUE;
            for (Object[] pair : new Object[][] {{doubles, new double[3][length]}, {floats, new float[3][length]}}) {
                assertPasses(closeTo(pair[1], ulps(2)), pair[0]);
                assertThat(headline(closeTo(pair[1], ulps(1)), pair[0]))
                        .startsWith("1 of " + 3 * length + " numbers")
                        .contains("at [1][" + index + "]");
            }
        }
    }

    @Test
    void lengthsMustMatch() {
        assertThat(headline(closeTo(new double[1][3]), new double[1][2])).contains("length 3", "length 2");
        assertThat(headline(closeTo(new float[1][3]), new float[1][2])).contains("length 3", "length 2");
    }

    @Test
    void pathsAndBitsStillApply() {
        double[][] nudged = {{1, Math.nextUp(1.0)}};
        assertThat(headline(
                        closeTo(new double[][] {{1, 1}}, ulps(1)).under(paths().withToleranceAt("[*][1]", ulps(0))),
                        nudged))
                .contains("at [0][1]");
        assertThat(headline(sameBitsAs(new double[][] {{0.0}}), new double[][] {{-0.0}}))
                .contains("at [0][0]");
    }
}
