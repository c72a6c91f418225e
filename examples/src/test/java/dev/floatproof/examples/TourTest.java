package dev.floatproof.examples;

import static dev.floatproof.assertj.FloatAssertions.*;
import static dev.floatproof.compare.Tolerance.*;
import static dev.floatproof.mockito.FloatArgumentMatchers.doubleCloseTo;
import static dev.floatproof.mockito.FloatArgumentMatchers.numbersCloseTo;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import dev.floatproof.accuracy.Accuracy;
import dev.floatproof.accuracy.Reference;
import dev.floatproof.assertj.FloatAssertFactories;
import dev.floatproof.assertj.FloatSoftAssertions;
import dev.floatproof.compare.ExactSum;
import dev.floatproof.compare.PathRules;
import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.hamcrest.FloatMatchers;
import dev.floatproof.jqwik.AnyFloat;
import dev.floatproof.jqwik.FloatArbitraries;
import dev.floatproof.junit.AssertFloats;
import dev.floatproof.junit.FloatEdgeSource;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.hamcrest.MatcherAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;

/** Each feature, as a user would write it. */
class TourTest {
    record Risk(String factor, double beta) {}

    record Portfolio(String id, double value, List<Risk> risk) {}

    @Test
    void scalars() {
        // snippet: scalars
        assertThat(0.1 + 0.2).isWithinUlps(0.3, 1);
        assertThat(Math.sin(Math.PI)).isCloseTo(0.0, relative(1e-9).orAbsolute(1e-12));
        assertThat(-12.5f).as("offset").isNegative().hasBits(0xC1480000);
        assertThat(Math.ceil(-0.5)).isNegativeZero();
        // end
    }

    @Test
    void arrays() {
        double[][] matrix = {{0.1 + 0.2, 1e-17}, {0, 1}};
        double[] roots = {2, -1};
        // snippet: arrays
        assertThat(matrix).isCloseTo(new double[][] {{0.3, 0}, {0, 1}}, ulps(4).orAbsolute(1e-13));
        assertThat(matrix).isCloseInNormTo(new double[][] {{0.3, 0}, {0, 1}}, relative(1e-14));
        assertThat(roots).isAllFinite().isCloseInAnyOrderTo(new double[] {-1, 2}, ulps(2));
        // end
    }

    @Test
    void structures() {
        Portfolio portfolio = new Portfolio("run 2", 0.1 + 0.2, List.of(new Risk("oil", 1.2000004)));
        Portfolio expected = new Portfolio("run 1", 0.3, List.of(new Risk("oil", 1.2)));
        // snippet: structures
        assertThatNumbersIn(portfolio)
                .ignoring("id")
                .withToleranceAt("risk[*].beta", absolute(1e-6))
                .isCloseTo(expected, relative(1e-12));
        // end
    }

    @Test
    void specialTolerances() {
        double erf = 0.5204998778130465;
        double heading = 359.9999999;
        double[] eigenvector = {-0.6, -0.8};
        // snippet: specialTolerances
        assertThat(erf).isCloseTo(new BigDecimal("0.52049987781304653768"), ulpError(1.3));
        assertThat(Math.ceil(-0.5)).isCloseTo(-0.0, ulps(0).withSignedZeros());
        assertThat(heading).isCloseTo(0, absolute(1e-6).modulo(360));
        assertThat(eigenvector).isCloseUpToSignTo(new double[] {0.6, 0.8}, absolute(1e-12));
        // end
    }

    interface Motor {
        void move(double distance, float[] weights);
    }

    @Test
    @SuppressWarnings("DirectInvocationOnMock") // the test plays the code under test
    void mockito() {
        Motor motor = mock(Motor.class);
        motor.move(0.1 + 0.2, new float[] {0.1f});
        // snippet: mockito
        verify(motor).move(doubleCloseTo(0.3, ulps(1)), numbersCloseTo(new float[] {0.1f}, ulps(4)));
        // end
    }

    @Test
    void views() {
        Portfolio portfolio = new Portfolio("run 2", 0.1 + 0.2, List.of(new Risk("Brent", 1.2)));
        Portfolio expected = new Portfolio("run 1", 0.3, List.of(new Risk("oil", 1.2)));
        // snippet: views
        PathRules rules = PathRules.paths().viewing(Risk.class, Risk::beta).ignoring("**.id");

        assertThatNumbersIn(portfolio).under(rules).isAllFinite().isCloseTo(expected);
        MatcherAssert.assertThat(portfolio, FloatMatchers.closeTo(expected).under(rules));
        AssertFloats.under(rules).assertClose(expected, portfolio);
        // end
    }

    @Test
    void otherInterfaces() {
        double sum = 0.1 + 0.2;
        // snippet: interfaces
        FloatSoftAssertions.assertFloatsSoftly(
                softly -> softly.assertThatFloating(sum).isWithinUlps(0.3, 1));
        assertThat(Optional.of(sum)).get(FloatAssertFactories.AS_DOUBLE).isWithinUlps(0.3, 1);
        MatcherAssert.assertThat(sum, FloatMatchers.withinUlps(0.3, 1));
        AssertFloats.assertClose(0.3, sum, ulps(1));
        boolean close = ulps(1).accepts(sum, 0.3);
        // end
        assertThat(close).isTrue();
    }

    @Test
    void formats() {
        short half = 0x2E66;
        float[] output = {3.140625f};
        // snippet: formats
        assertThatBits(half, FloatFormat.BINARY16).isWithinUlps(0.1, 0).hasBits(0x2E66);
        assertThat(output).inFormat(FloatFormat.BFLOAT16).isWithinUlps(new double[] {Math.PI}, 1);
        assertThat(2048.0).isExactlyRepresentableIn(FloatFormat.BINARY16);
        assertThat(0.1f).isCorrectlyRounded(new BigDecimal("0.1"));

        FloatValue tenth = FloatFormat.BFLOAT16.round(0.1);
        assertThat(tenth.exactValue()).isEqualTo("0.10009765625");
        assertThat(tenth.nextUp().toBitsString()).isEqualTo("0x3DCE");
        // end
    }

    // snippet: edges
    @ParameterizedTest
    @FloatEdgeSource(excluding = {FloatClass.QUIET_NAN, FloatClass.SIGNALING_NAN})
    void negatingTwiceChangesNothing(double x) {
        assertThat(0.0 - (0.0 - x)).isWithinUlps(x, 0);
    }
    // end

    // snippet: properties
    @Property
    void maxIsSymmetric(@ForAll @AnyFloat double x, @ForAll @AnyFloat double y) {
        assertThat(Math.max(x, y)).isCloseTo(Math.max(y, x), ulps(0).orBothNaN());
    }

    @Property
    void squaringStaysInside(@ForAll("unit") double x) {
        assertThat(x * x).isBetween(0.0, x);
    }

    @Provide
    Arbitrary<Double> unit() {
        return FloatArbitraries.doubles().between(0, false, 1, true);
    }
    // end

    @Test
    void accuracy() {
        // snippet: accuracy
        Accuracy.of(Kernels::soundExp).against(Reference.EXP).over(-50, 50).assertWithinUlps(2);

        Accuracy.ofFloat(x -> (float) Math.sqrt(x))
                .against(Math::sqrt)
                .overEveryFloat(1, 4)
                .assertCorrectlyRounded()
                .assertIncreasing();
        // end
    }

    @Test
    void derivedTolerances() {
        double[] terms = {0.1, 0.7, 1e9, -1e9};
        // snippet: sums
        assertThat(terms[0] + terms[1] + terms[2] + terms[3]).isCloseToSumOf(terms);
        assertThat(terms).reducesToSameBitsInAnyOrder(all -> ExactSum.of(all).doubleValue());
        // end
    }
}
