package dev.floatproof.usage;

import static dev.floatproof.assertj.FloatAssertFactories.*;
import static dev.floatproof.compare.Tolerance.*;

import dev.floatproof.assertj.FloatSoftAssertions;
import dev.floatproof.assertj.WithFloatAssertions;
import dev.floatproof.format.FloatFormat;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.junit.jupiter.SoftAssertionsExtension;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;

@ExtendWith(SoftAssertionsExtension.class)
class SoftAssertionsTest implements WithFloatAssertions {
    @Test
    void canBeInjected(FloatSoftAssertions softly) {
        softly.assertThatFloating(0.1 + 0.2).isWithinUlps(0.3, 1);
        softly.assertThat("text").hasSize(4);
    }

    @Test
    void everyFailureIsCollectedOnce() {
        FloatSoftAssertions softly = new FloatSoftAssertions();
        softly.assertThatFloating(1.0)
                .as("first")
                .isWithinUlps(2, 1)
                .isPositive()
                .isNegativeZero();
        softly.assertThatFloating(1f).inFormat(FloatFormat.BINARY16).hasBits(0).hasSameBitsAs(2);
        softly.assertThatFloating(16777217).isCloseTo(16777216, absolute(0));
        softly.assertThatFloating((Float) null).isNormal();
        softly.assertThatFloating(new double[] {1}).isCloseTo(new double[] {2});
        softly.assertThatFloating(new float[] {Float.NaN}).isAllFinite();
        softly.assertThatFloating(new double[][] {{1}})
                .as("matrix")
                .hasNumberOfRows(2)
                .isWithinUlps(new double[][] {{2}}, 1);
        softly.assertThatFloating(new float[][] {{1}}).isNotEmpty().hasSameBitsAs(new float[][] {{2}});
        softly.assertThatBits((short) 0x3C00, FloatFormat.BINARY16)
                .isWithinUlps(2.0, 1)
                .isNormal();
        softly.assertThatBits(new byte[] {0x7F}, FloatFormat.FLOAT8_E4M3FN).isAllFinite();
        softly.assertThatNumbersIn(List.of(1.0, 1.0))
                .ignoring("[0]")
                .isCloseTo(List.of(2.0, 1.0))
                .isCloseTo(List.of(1.0, 2.0));
        assertThat(softly.assertionErrorsCollected())
                .hasSize(14)
                .first()
                .asString()
                .contains("[first] expected 2.0 within 1 ULP", "SoftAssertionsTest.java");
    }

    @Test
    void factoriesStaySoft() {
        Throwable failure = catchThrowable(() -> FloatSoftAssertions.assertFloatsSoftly(softly -> {
            softly.assertThat((Object) 1.0).asInstanceOf(AS_DOUBLE).isSubnormal();
            softly.assertThat(Optional.of(1f)).get(AS_FLOAT).isSubnormal();
            softly.assertThat(List.of("x"))
                    .extracting(text -> new double[] {1})
                    .first()
                    .asInstanceOf(AS_DOUBLE_ARRAY)
                    .isCloseTo(new double[1]);
            softly.assertThat((Object) new float[] {1})
                    .asInstanceOf(AS_FLOAT_ARRAY)
                    .isCloseTo(new double[1]);
            softly.assertThat((Object) new double[][] {{1}})
                    .asInstanceOf(AS_DOUBLE_MATRIX)
                    .isCloseTo(new double[1][1]);
            softly.assertThat((Object) new float[][] {{1}})
                    .asInstanceOf(AS_FLOAT_MATRIX)
                    .isCloseTo(new double[1][1]);
            softly.assertThat((Object) "x")
                    .extracting(text -> List.of(1.0), AS_NUMBERS)
                    .isCloseTo(List.of(2.0));
        }));
        assertThat(((MultipleFailuresError) failure).getFailures()).hasSize(7);
    }

    @Test
    void theInterfaceGivesHardAssertions() {
        assertThatFloating(0.1f).isWithinUlps(0.1, 0);
        assertThatThrownBy(() -> assertThatFloating(16777217).isCloseTo(16777216, absolute(0)))
                .isInstanceOf(AssertionFailedError.class);
    }
}
