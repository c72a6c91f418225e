package dev.floatproof.compare;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.Outcomes.facts;
import static dev.floatproof.Outcomes.failure;
import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.compare.PathRules.paths;
import static dev.floatproof.compare.Tolerance.absolute;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.compare.Tolerance.ulps;
import static dev.floatproof.internal.check.Checks.closeInAnyOrderTo;
import static dev.floatproof.internal.check.Checks.closeInNormTo;
import static dev.floatproof.internal.check.Checks.closeTo;
import static dev.floatproof.internal.check.Checks.notCloseTo;
import static dev.floatproof.internal.check.Checks.sameBitsAs;
import static dev.floatproof.internal.check.ValueChecks.allFinite;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.floatproof.internal.check.Check;
import java.math.BigDecimal;
import java.nio.DoubleBuffer;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SequencesAndNumbersTest {
    static Stream<Function<Double, Object>> matrices() {
        return Stream.of(
                x -> new double[][] {{1, 2, 3}, {4, x, 6}},
                x -> List.of(List.of(1.0, 2.0, 3.0), List.of(4.0, x, 6.0)),
                x -> List.of(new int[] {1, 2, 3}, DoubleBuffer.wrap(new double[] {4, x, 6})),
                x -> Tensor.of(new double[] {1, 2, 3, 4, x, 6}, 2, 3),
                x -> Tensor.of(new float[] {1, 2, 3, 4, x.floatValue(), 6}, 2, 3));
    }

    @ParameterizedTest
    @MethodSource("matrices")
    void sequencesOfEveryKindMatchWhenTheirShapesAgree(Function<Double, Object> actual) {
        matrices().map(expected -> expected.apply(5.0)).forEach(expected -> {
            for (Check check : List.of(
                    closeTo(expected), closeInAnyOrderTo(expected, ulps(0)), closeInNormTo(expected, relative(1e-9)))) {
                assertPasses(check, actual.apply(5.0));
                assertThat(failure(check, actual.apply(5.5)).toString()).contains("[1][1]");
            }
            assertPasses(closeTo(expected).under(paths().ignoring("[*][1]")), actual.apply(5.5));
            assertThat(headline(
                            closeTo(expected).under(paths().ignoring("[0][1]", "[1][0]", "**.id")), actual.apply(5.5)))
                    .contains("[1][1]");
        });
        assertThat(closeTo(Tensor.of(new double[] {1, 2, 3, 4, 5, 6}, 3, 2)).against(actual.apply(5.0)))
                .isNotNull();
        assertThat(closeTo(new double[] {1, 2, 3, 4, 5, 6}).against(actual.apply(5.0)))
                .isNotNull();
        assertThat(headline(allFinite(), actual.apply(Double.NaN))).contains("first at [1][1]");
    }

    @Test
    void aTensorCopiesNothingAndHasAnIndexForEachAxis() {
        float[] data = new float[2 * 8 * 32];
        Tensor tensor = Tensor.of(data, 2, 8, 32);
        data[256 + 3 * 32 + 7] = 0.5f;
        assertThat(headline(closeTo(Tensor.of(new double[512], 2, 8, 32)), tensor))
                .contains("at [1][3][7]");
        assertThat(headline(closeTo(new double[2][8][32]), tensor)).contains("at [1][3][7]");
        assertThat(headline(closeTo(Tensor.of(data, 2, 32, 8)), tensor))
                .isEqualTo("expected shape [2, 32, 8] but was shape [2, 8, 32]");
        assertThat(tensor.shape()).containsExactly(2, 8, 32);
        assertThat(tensor.toFloatArray()).isEqualTo(data).isNotSameAs(data);
        assertThat(tensor.toDoubleArray()[359]).isEqualTo(0.5);
        assertThat(tensor).hasToString("Tensor of float [2, 8, 32]");
        assertPasses(closeTo(2.0), Tensor.of(new double[] {2}));
        assertPasses(closeTo(new double[2][0]), Tensor.of(new double[0], 2, 0));
        for (int[] shape : new int[][] {{3}, {-2, -2}, {65536, 65536, 4}, {}}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Tensor.of(new double[4], shape))
                    .withMessageContaining("does not fit an array of length 4");
        }
    }

    @Test
    void aFloatMeetsAnyNumberUnrounded() {
        assertThat(headline(closeTo(List.of(9007199254740993L), absolute(0)), List.of(0x1p53)))
                .endsWith("expected 9007199254740993 but was 9007199254740992.0 (1 below)");
        assertThat(closeTo(List.of(0x1p53), absolute(0)).against(List.of(9007199254740993L)))
                .isNotNull();
        BigDecimal price = new BigDecimal("19.99");
        assertPasses(closeTo(price, absolute(0.005)), 19.99);
        assertPasses(closeTo(price, ulps(0)), 19.99f);
        assertPasses(closeTo(19.99f, ulps(0)), price);
        assertThat(facts(failure(closeTo(price, absolute(0)), 19.99), "note"))
                .containsExactly("no double is closer to 19.99, which is compared unrounded");
        assertPasses(closeTo(List.of(100.00000000001)), List.of(100));
        assertThat(closeTo(1, absolute(9).orBothNaN()).against(Double.NaN)).isNotNull();
        assertThat(notCloseTo(1, absolute(9)).against(Double.NaN)).isNotNull();
        assertThat(headline(sameBitsAs(List.of(1)), List.of(1.0)))
                .isEqualTo("expected 1 (an Integer) but was 1.0 (a Double) at [0]");
        assertThat(closeInNormTo(List.of(9007199254740993L), absolute(0.5)).against(List.of(0x1p53)))
                .isNotNull();
    }

    @Test
    @Timeout(20)
    void aHugeExponentIsJudgedAndReportedWithoutBeingWrittenOut() {
        for (String text : List.of("1e999999999", "-1e999999999", "1e-999999999", "0e-999999999")) {
            assertThat(headline(closeTo(new BigDecimal(text), relative(0.5).orUlps(4)), 1.0))
                    .contains("but was 1.0");
            assertThat(closeTo(List.of(new BigDecimal(text))).against(List.of(1)))
                    .isNotNull();
        }
        assertPasses(closeTo(new BigDecimal("1e-999999999"), absolute(1)), 1.0);
        assertThat(closeTo(new BigDecimal("-1e-999999999"), absolute(1)).against(1.0))
                .isNotNull();
    }

    @Test
    void numbersThatAreNoFloatsMustBeEqualUnlessAPathHasATolerance() {
        assertPasses(closeTo(List.of(1L, new BigDecimal("1.50"))), List.of(1, new BigDecimal("1.5")));
        Check check = closeTo(List.of(new BigDecimal("1.002")), absolute(1));
        assertThat(headline(check, List.of(new BigDecimal("1.001")))).isEqualTo("expected 1.002 but was 1.001 at [0]");
        assertPasses(check.under(paths().withToleranceAt("[0]", absolute(0.01))), List.of(new BigDecimal("1.001")));
        assertPasses(check.under(paths().withToleranceAt("**", relative(0.01))), List.of(1));
        assertThat(headline(
                        check.under(paths().withToleranceAt("[0]", absolute(0.01))), List.of(new BigDecimal("1.1"))))
                .isEqualTo("expected 1.002 within absolute 0.01 but was 1.1 at [0]");
        assertThat(notCloseTo(1, absolute(0)).against(1)).isNotNull();
        assertThat(notCloseTo(1, absolute(5)).against(2)).isNotNull();
    }
}
