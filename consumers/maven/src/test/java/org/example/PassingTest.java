package org.example;

import static dev.floatproof.assertj.FloatAssertions.*;
import static dev.floatproof.compare.Tolerance.*;

import dev.floatproof.accuracy.Accuracy;
import dev.floatproof.accuracy.Reference;
import dev.floatproof.assertj.FloatSoftAssertions;
import dev.floatproof.files.NumberFiles;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.junit.AssertFloats;
import dev.floatproof.junit.FloatEdgeSource;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;

class PassingTest {
    record Body(String name, List<Double> position) {}

    @Test
    void assertions() {
        assertThat(0.1 + 0.2).as("sum").isPositive().isWithinUlps(0.3, 1);
        assertThat(new float[][] {{0.1f}}).as("matrix").isNotEmpty().isCloseTo(new double[][] {{0.1}}, ulps(0));
        assertThatBits((short) 0x3C00, FloatFormat.BINARY16).isWithinUlps(1.0, 0);
        assertThatNumbersIn(new Body("a", List.of(0.1 + 0.2))).isCloseTo(new Body("a", List.of(0.3)));
        AssertFloats.assertClose(0.3, 0.1 + 0.2, relative(1e-15));
        Accuracy.of(Math::sqrt).against(Reference.SQRT).at(2).assertCorrectlyRounded();
    }

    @Test
    void softAssertions() {
        FloatSoftAssertions softly = new FloatSoftAssertions();
        softly.assertThatFloating(1.0).isSubnormal();
        softly.assertThatFloating(new double[][] {{1}}).isCloseTo(new double[1][1]);
        softly.assertThatNumbersIn(List.of(1f)).isCloseTo(List.of(2f));
        assertThat(softly.assertionErrorsCollected()).hasSize(3);
    }

    @ParameterizedTest
    @FloatEdgeSource
    void edges(double x) {
        assertThat(-(-x)).isCloseTo(x, ulps(0).orBothNaN());
    }

    @Test
    void filesBringTheirOwnParsers() {
        assertThatNumbersIn(NumberFiles.csv("x;y\n0,3;2"))
                .isCloseTo(NumberFiles.json("[{\"y\": 2, \"x\": 0.30000000000000004}]"), ulps(1));
        assertThatThrownBy(() -> Class.forName("com.fasterxml.jackson.core.JsonParser"))
                .isInstanceOf(ClassNotFoundException.class);
    }

    @Test
    void ourOwnVersionsWinAndNoToolLeaksIn() {
        assertThat(locationOf(Test.class)).contains(System.getProperty("wanted.junit"));
        assertThat(locationOf(Assertions.class)).contains(System.getProperty("wanted.assertj"));
        for (String tool : List.of("org.hamcrest.Matcher", "org.junit.Assert", "com.google.common.truth.Truth", "com.google.errorprone.annotations.Var")) {
            if (!System.getProperty("wanted.tools", "").contains(tool)) {
                assertThatThrownBy(() -> Class.forName(tool)).isInstanceOf(ClassNotFoundException.class);
            }
        }
    }

    private static String locationOf(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation().toString();
    }
}
