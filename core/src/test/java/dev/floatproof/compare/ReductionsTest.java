package dev.floatproof.compare;

import static dev.floatproof.Outcomes.*;
import static dev.floatproof.internal.check.ReductionChecks.*;
import static org.assertj.core.api.Assertions.*;

import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.report.Report;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReductionsTest {
    @Test
    void exactSumsAgreeWithBigDecimal() {
        Random random = new Random(7);
        for (int round = 0; round < 100; round++) {
            Supplier<double[]> draw = () -> DoubleStream.concat(
                            DoubleStream.of(Double.MAX_VALUE, -Double.MIN_VALUE, 0),
                            random.longs().mapToDouble(Double::longBitsToDouble).filter(Double::isFinite))
                    .limit(20)
                    .toArray();
            double[] x = draw.get();
            double[] y = draw.get();
            assertThat(ExactSum.of(x))
                    .isEqualByComparingTo(
                            Arrays.stream(x).mapToObj(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add));
            assertThat(ExactSum.ofProducts(x, y))
                    .isEqualByComparingTo(IntStream.range(0, 20)
                            .mapToObj(i -> new BigDecimal(x[i]).multiply(new BigDecimal(y[i])))
                            .reduce(BigDecimal.ZERO, BigDecimal::add));
        }
        float[] tenths = new float[3_000_000];
        Arrays.fill(tenths, 0.1f);
        assertThat(ExactSum.of(tenths)).isEqualByComparingTo("300000.004470348358154296875");
        assertThat(ExactSum.ofProducts(new float[] {0.5f, 3}, new float[] {-1, 2}))
                .isEqualByComparingTo("5.5");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, -72, -140})
    void everyCorrectOrderIsAccepted(int exponent) {
        Random random = new Random(8);
        for (int round = 0; round < 300; round++) {
            int size = 1 + random.nextInt(round % 2 == 0 ? 3 : 100);
            double[] x = random.doubles(size, -1, 1)
                    .map(v -> Math.scalb(v, exponent))
                    .toArray();
            double[] y = random.doubles(size, -1, 1)
                    .map(v -> Math.scalb(v, exponent == -140 ? 20 : exponent))
                    .toArray();
            float sum = 0;
            float dot = 0;
            float fused = 0;
            for (int i = 0; i < size; i++) {
                sum += (float) x[size - 1 - i];
                dot += (float) x[i] * (float) y[i];
                fused = Math.fma((float) x[i], (float) y[i], fused);
            }
            assertPasses(closeToSumOf(x), sum);
            assertPasses(closeToSumOf(x), Arrays.stream(x).sum());
            assertPasses(closeToDotProductOf(x, y), dot);
            assertPasses(closeToDotProductOf(y, x), fused);
        }
    }

    @Test
    void theBoundIsGammaTimesTheSumOfMagnitudes() {
        // 2u/(1 - 2u) * 6 is just over 3 ULPs of 2, and 3u/(1 - 3u) * 6 is 4.5.
        float[] terms = {3, -2, 1};
        assertPasses(closeToSumOf(terms), 2f + 3 * Math.ulp(2f));
        assertPasses(closeToDotProductOf(terms, new float[] {1, 1, 1}), 2f + 4 * Math.ulp(2f));
        assertThat(closeToDotProductOf(terms, new float[] {1, 1, 1}).against(2f + 5 * Math.ulp(2f)))
                .isNotNull();
        Report report = failure(closeToSumOf(terms), 2f + 4 * Math.ulp(2f));
        assertThat(report.headline())
                .isEqualTo(
                        "expected the sum of 3 terms, 2.0f, within the rounding bound 7.15e-7 but was 2.000001f (9.54e-7 off)");
        assertThat(facts(report, "condition").get(0)).startsWith("3 ");
        assertThat(facts(report, "distance")).containsExactly("4 ULPs from the nearest");
        assertThat(closeToSumOf(terms).against(2.0 + 1e-12)).isNotNull();
        assertThat(closeToSumOf(new double[] {1}).against(Math.nextUp(1f))).isNotNull();
        assertPasses(closeToSumOf(new double[0]), 0.0);
        assertThat(facts(failure(closeToSumOf(new double[] {1, -1}), Double.NaN), "condition")
                        .get(0))
                .startsWith("infinite");
        assertThat(facts(
                                failure(
                                        closeToDotProductOf(new double[] {0, 1}, new double[] {1, 0}),
                                        Double.MIN_VALUE),
                                "condition")
                        .get(0))
                .startsWith("none");
        assertThat(headline(closeToSumOf(new double[1]), null)).contains("rounding bound of a sum but");
    }

    @Test
    void aBoundThatProvesNothingIsRefused() {
        assertPasses(closeToSumOf(new float[16_777]), 0f);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeToSumOf(new float[16_778]).against(0f))
                .withMessageContaining("n*u");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeToSumOf(new double[] {1, Double.NaN}).against(1.0))
                .withMessageContaining("[1] is NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> closeToSumOf(new double[] {-1e308, 1e308, -1e308}).against(-1e308))
                .withMessageContaining("can overflow");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeToDotProductOf(new double[] {1e39}, new double[] {1e-9})
                        .against(1e30f))
                .withMessageContaining("overflows float");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> closeToDotProductOf(new double[1], new double[2]).against(1.0))
                .withMessageContaining("1 and 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeToSumOf(new int[1]).against(1.0))
                .withMessageContaining("int[1]");
        assertPasses(closeToSumOf(Set.of(1.0, 2.0)), 3.0);
        assertPasses(closeToDotProductOf(List.of(1.0, 2.0), Tensor.of(new float[] {3, 4}, 2)), 11.0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeToDotProductOf(Set.of(1.0), List.of(1.0)).against(1.0));
        assertThatNullPointerException().isThrownBy(() -> closeToSumOf(null)).withMessage("terms is null");
        assertPasses(closeToSumOf(new double[] {1e308, -1e308}), 0.0);
    }

    @Test
    void orderDependenceShowsTwoOrders() {
        Check naive =
                sameBitsInAnyOrder(double[].class, terms -> Arrays.stream(terms).reduce(0, Double::sum), 1);
        double[] terms = {1, 1e16, -1e16};
        Report report = failure(naive, terms);
        assertThat(report.headline())
                .isEqualTo(
                        "expected the same bits in any order but was 0.0 as given and 1.0 in another order (reversed)");
        assertThat(facts(report, "order"))
                .containsExactly("as given: [1.0, 1e16, -1e16]", "reversed: [-1e16, 1e16, 1.0]");
        assertPasses(sameBitsInAnyOrder(double[].class, all -> ExactSum.of(all).doubleValue(), 1), terms);
        assertThat(headline(naive, new float[2])).contains("in any order but was a float[2]");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> naive.against(new double[1]))
                .withMessageContaining("at least two");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> sameBitsInAnyOrder(double[].class, all -> 1, 1).against(new double[2]))
                .withMessageContaining("an Integer");
    }

    @Test
    void everyKindOfOrderIsTried() {
        float[] terms = {2, -3, 1, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13};
        assertThat(Stream.of(-3f, 1f, 7f)
                        .map(first -> facts(
                                        failure(
                                                sameBitsInAnyOrder(float[].class, all -> all[0] == first ? 1f : 0f, 5),
                                                terms),
                                        "order")
                                .get(1)))
                .satisfiesExactly(
                        order -> assertThat(order)
                                .startsWith("ascending: [-3.0f, 1.0f, 2.0f")
                                .endsWith("and 1 more]"),
                        order -> assertThat(order).startsWith("by magnitude: [1.0f, 2.0f, -3.0f"),
                        order -> assertThat(order).matches("shuffle [1-9]\\d* of seed 5: \\[7.0f.*"));
    }

    @Test
    void aProductThatUnderflowsMayCostHalfTheSmallestSubnormal() {
        float[] tiny = {0x1p-80f, 0x1p-80f, 0x1p-80f, 0x1p-80f};
        assertPasses(closeToDotProductOf(tiny, tiny), 2 * Float.MIN_VALUE);
        assertThat(closeToDotProductOf(tiny, tiny).against(3 * Float.MIN_VALUE)).isNotNull();
    }
}
