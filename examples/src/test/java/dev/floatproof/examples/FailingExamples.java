package dev.floatproof.examples;

import static dev.floatproof.assertj.FloatAssertions.assertThat;
import static dev.floatproof.assertj.FloatAssertions.assertThatBits;
import static dev.floatproof.assertj.FloatAssertions.assertThatNumbersIn;
import static dev.floatproof.compare.Tolerance.*;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.compare.Tolerance.ulps;
import static dev.floatproof.files.NumberFiles.csv;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.floatproof.accuracy.Accuracy;
import dev.floatproof.accuracy.Reference;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.jqwik.Finite;
import dev.floatproof.junit.FloatReports;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Positive;
import org.junit.jupiter.api.Test;

/** Tests that fail on purpose. {@link Demo} runs them; the name keeps them out of the build's own run. */
@FloatReports
class FailingExamples {
    // snippet: sum
    @Test
    void sum() {
        assertThat(0.1 + 0.2).isWithinUlps(0.3, 0);
    }
    // end

    // snippet: plainJUnit
    @Test
    void plainJUnit() {
        float rate = 0.1f;
        assertEquals(rate, 0.1);
    }
    // end

    @Test
    void nearZero() {
        assertThat(Math.sin(Math.PI)).isCloseTo(0.0);
    }

    @Test
    void array() {
        float[] expected = new float[1003];
        float[] actual = new float[1003];
        for (int i = 0; i < expected.length; i++) {
            expected[i] = (float) Math.sqrt(i);
            // The last three skip the refinement step, as a vectorised loop's remainder might.
            actual[i] = i < 1000 ? expected[i] : i * Kernels.roughInverseSqrt(i);
        }
        assertThat(actual).isCloseTo(expected, relative(1e-6));
    }

    @Test
    void cancellation() {
        double[] turned = {Math.cos(Math.PI), Math.sin(Math.PI), 1};
        assertThat(turned).isCloseTo(new double[] {-1, 0, 1});
    }

    @Test
    void structure() {
        assertThatNumbersIn(Map.of("readings", List.of(1.0, 100.1 + 200.2)))
                .isCloseTo(Map.of("readings", List.of(1.0, 300.3)), ulps(0));
    }

    @Test
    void otherField() {
        assertThatNumbersIn(List.of(new TourTest.Risk("Brent", 0.1 + 0.2), new TourTest.Risk("gold", 2)))
                .isCloseTo(List.of(new TourTest.Risk("oil", 0.3), new TourTest.Risk("gold", 2)));
    }

    @Test
    void table() {
        assertThatNumbersIn(csv("city,rain\nOslo,763.1\nBergen,2250.4"))
                .isCloseTo(csv("city;rain\nOslo;763,1\nBergen;2250,0"), relative(1e-6));
    }

    @Test
    void half() {
        assertThatBits((short) 26625, FloatFormat.BINARY16).isWithinUlps(2048.0, 0);
    }

    // snippet: midpoint
    @Property(seed = "1")
    boolean midpoint(@ForAll @Finite @Positive double x) {
        return x / 2 + x / 2 == x;
    }
    // end

    // snippet: flawedExp
    @Test
    void flawedExp() {
        Accuracy.of(Kernels::flawedExp).against(Reference.EXP).over(-50, 50).assertWithinUlps(2);
    }
    // end
}
