package dev.floatproof.examples;

import static dev.floatproof.compare.Tolerance.ulpError;
import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.accuracy.Accuracy;
import dev.floatproof.accuracy.AccuracyResult;
import dev.floatproof.accuracy.Reference;
import java.math.BigDecimal;
import java.math.MathContext;
import org.apache.commons.numbers.gamma.Gamma;
import org.apache.commons.numbers.gamma.Trigamma;
import org.junit.jupiter.api.Test;

/** Sweeps of Commons Numbers 1.3. */
class SpecialFunctionsTest {
    @Test
    void gammaIsAccurateAcrossItsPoles() {
        // snippet: gamma
        AccuracyResult result = Accuracy.of(Gamma::value)
                .against(Reference.GAMMA)
                .over(-10, 170)
                .assertWithin(ulpError(10).orAbsolute(1e-300))
                .assertRmsWithinUlps(2);
        // end
        assertThat(result.poles()).isPositive();
    }

    @Test
    void trigammaIsFarOffNear48() {
        AccuracyResult result = Accuracy.of(Trigamma::value)
                .against(SpecialFunctionsTest::trigamma)
                .samples(500)
                .over(40, 60);

        assertThat(result.maxUlpError()).isBetween(15_000.0, 25_000.0);
        assertThat(result.worstInput()).isBetween(48.0, 50.0);
    }

    /** The sum of 1 / (x + k)^2, with Euler and Maclaurin's tail, which is good to about 1e-29 after 300 terms. */
    private static BigDecimal trigamma(BigDecimal x, MathContext precision) {
        BigDecimal sum = BigDecimal.ZERO;
        BigDecimal z = x;
        for (int k = 0; k < 300; k++, z = z.add(BigDecimal.ONE)) {
            sum = sum.add(BigDecimal.ONE.divide(z.multiply(z), precision));
        }
        int[][] powersAndDivisors = {{1, 1}, {2, 2}, {3, 6}, {5, -30}, {7, 42}, {9, -30}};
        for (int[] term : powersAndDivisors) {
            sum = sum.add(
                    BigDecimal.ONE.divide(z.pow(term[0], precision).multiply(BigDecimal.valueOf(term[1])), precision));
        }
        return sum;
    }
}
