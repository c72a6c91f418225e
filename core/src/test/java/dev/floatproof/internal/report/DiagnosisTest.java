package dev.floatproof.internal.report;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.Outcomes.facts;
import static dev.floatproof.Outcomes.failure;
import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.compare.Tolerance.ulps;
import static dev.floatproof.internal.check.Checks.closeInNormTo;
import static dev.floatproof.internal.check.Checks.closeTo;
import static dev.floatproof.internal.check.Checks.sameBitsAs;
import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.compare.Tensor;
import dev.floatproof.internal.check.Checks;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.DataPattern;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What reports say of real computations, whose results carry rounding noise. */
class DiagnosisTest {
    @SuppressWarnings("ArrayRecordComponent") // as users' records do
    record Layer(String name, float[][] weights) {}

    record Body(double mass, double speed) {}

    private static final int SIZE = 48;

    private final Random random = new Random(3);
    private final float[][] left = random();
    private final float[][] right = random();
    private final double[][] reference = reference();

    @Test
    void theFirstLineGivesAGrossGapAsADifference() {
        assertThat(List.of(
                        headline(closeTo(100, ulps(4)), 101.5),
                        headline(closeTo(100), 101.5),
                        headline(Checks.equalTo(100.0), 101.5)))
                .allMatch(line -> line.endsWith("(1.5 or 1.5% above)"));
        assertThat(headline(closeTo(1, ulps(4)), 1 + 9999 * Math.ulp(1.0))).endsWith("(9999 ULPs above)");
        assertThat(headline(closeTo(1, ulps(4)), 1 + 1e-10)).endsWith("(relative 1e-10 above)");
        assertThat(headline(closeTo(1, ulps(100_000)), 1 + 1e-10)).endsWith("(450360 ULPs above)");
        assertThat(headline(closeTo(1, ulps(4)), 1e9)).endsWith("(1000000000 above)");
    }

    @Test
    void aChaoticRunLeadsWithItsFirstDifference() {
        double[] first =
                DoubleStream.iterate(0.3, x -> 3.9 * x * (1 - x)).limit(500).toArray();
        double[] second =
                DoubleStream.iterate(0.3, x -> 3.9 * (x - x * x)).limit(500).toArray();
        int index = Arrays.mismatch(first, second);
        Report report = failure(sameBitsAs(first), second);
        assertThat(report.headline()).contains("; first at [" + index + "]:");
        assertThat(report.facts().stream().map(Fact::key)).startsWith("first at", "expected", "actual", "distance");
        assertThat(Failures.of(sameBitsAs(first).against(second), "")
                        .getActual()
                        .getValue())
                .isEqualTo(second[index]);
    }

    @Test
    void noiseNearZeroGetsANetAndANormThatBothPass() {
        float[][] actual = product(1, 0);
        BulkMismatch mismatch = (BulkMismatch) closeTo(reference).against(actual);
        DataPattern.NoiseNearZero noise =
                (DataPattern.NoiseNearZero) mismatch.patterns().get(0);
        assertPasses(closeTo(reference, noise.withNet()), actual);
        assertPasses(closeInNormTo(reference, noise.inNorm()), actual);
        assertThat(noise.withNet().absolutePart().orElseThrow()).isLessThan(1e-4);
        assertThat(facts(Reports.of(mismatch), "passes with"))
                .containsExactly(noise.withNet() + "; or compare with isCloseInNormTo(expected, relative(1e-5))");
        assertThat(facts(failure(closeTo(Map.of("out", reference)), Map.of("out", actual)), "pattern")
                        .get(0))
                .startsWith("in [\"out\"], only numbers near zero fail");
        assertThat(facts(
                                failure(closeTo(new double[] {1, 0, -1}), new double[] {1, Math.sin(Math.PI), -1}),
                                "passes with")
                        .get(0))
                .startsWith("relative(1e-9).orAbsolute(3e-16);");
    }

    @Test
    void noToleranceIsAdvisedThatWouldHideAGrossError() {
        float[][] oneWrong = product(1, 0);
        oneWrong[3][4] += 0.01f;
        assertThat(List.of(
                        failure(closeTo(reference), oneWrong),
                        failure(closeTo(new float[] {1e9f, 2e9f, 1e-3f}), new float[] {1e9f, 2e9f, 2e-3f}),
                        failure(closeTo(new float[] {1e9f, 1, 0}), new float[] {1e9f, 1, 100}),
                        failure(closeTo(new double[] {1, 0, 0}), new double[] {1, 1e-17, Double.NaN}),
                        failure(closeTo(List.of(new double[] {1, 0}, 5.0)), List.of(new double[] {1, 1e-17}, 6.0))))
                .allSatisfy(report -> assertThat(report.toString()).doesNotContain("orAbsolute", "isCloseInNormTo"));
    }

    @Test
    void patternsHoldUpUnderNoise() {
        float[] expected = {0.01f, 1, 2, 3};
        float[] doubled = new float[4];
        for (int i = 0; i < 4; i++) {
            doubled[i] = 2 * (expected[i] + 1e-7f);
        }
        assertThat(pattern(expected, doubled)).startsWith("scaled by about 2:");
        assertThat(pattern(reference, product(SIZE / (SIZE - 1f), 0))).startsWith("scaled by about 1.0212");
        assertThat(pattern(reference, product(0.125f, 0))).startsWith("scaled by about 0.125:");
        assertThat(pattern(reference, product(-1, 0)))
                .startsWith("sign flipped")
                .endsWith("isCloseUpToSignTo");
        assertThat(pattern(reference, product(1, 0.5f)))
                .startsWith("constant offset: every actual number is expected plus 0.5, to within");
        float[][] product = product(1, 0);
        float[][] transposed = new float[SIZE][SIZE];
        IntStream.range(0, SIZE * SIZE)
                .forEach(cell -> transposed[cell % SIZE][cell / SIZE] = product[cell / SIZE][cell % SIZE]);
        assertThat(pattern(reference, transposed)).startsWith("transposed");
    }

    @Test
    void aPatternIsNotClaimedWhenANumberOutsideTheSampleBreaksIt() {
        for (int cell = 0; cell < 12; cell++) {
            for (float[][] actual : List.of(product(2, 0), product(1, 3), product(-1, 0))) {
                actual[7][cell] += 0.05f;
                assertThat(facts(failure(closeTo(reference), actual), "pattern"))
                        .isEmpty();
            }
        }
    }

    @Test
    void slicesAndAxesOfATensorAreNamed() {
        double[] data = random.doubles(24, 1, 2).toArray();
        double[] channelsLast = IntStream.range(0, 24)
                .mapToDouble(cell -> data[cell % 2 * 12 + cell / 2])
                .toArray();
        assertThat(pattern(Tensor.of(data, 2, 3, 4), Tensor.of(channelsLast, 3, 4, 2)))
                .isEqualTo("axes swapped: every actual [i][j][k] matches expected [k][i][j]");
        double[] spoilt = IntStream.range(0, 24)
                .mapToDouble(cell -> cell / 4 % 3 == 1 ? 0 : data[cell])
                .toArray();
        assertThat(pattern(Tensor.of(data, 2, 3, 4), Tensor.of(spoilt, 2, 3, 4)))
                .isEqualTo("only one slice is wrong: [*][1][*]");
    }

    @Test
    void patternsApplyInsideStructures() {
        Layer first = new Layer("a", left);
        assertThat(pattern(
                        List.of(first, new Layer("b", product(1, 0))), List.of(first, new Layer("b", product(3, 0)))))
                .startsWith("in [1].weights, scaled by about 3:");
        assertThat(pattern(new Layer("a", new float[][] {{1, 2, 3}}), new Layer("a", new float[][] {{1}, {2}, {3}})))
                .startsWith("in weights, transposed");
        List<Body> bodies = List.of(new Body(1, 5), new Body(2, 6), new Body(3, 7));
        assertThat(pattern(
                        bodies,
                        bodies.stream()
                                .map(body -> new Body(1000 * body.mass, body.speed))
                                .toList()))
                .startsWith("in [*].mass, scaled by 1000:");
        assertThat(pattern(
                        bodies,
                        bodies.stream()
                                .map(body -> new Body(-body.mass, -body.speed))
                                .toList()))
                .startsWith("sign flipped");
    }

    @Test
    void floatRoundingInADoubleIsNamed() {
        double x = 0.7;
        double[] faults = {
            x * 0.1f, (float) x * 0.1, (float) x * 0.1f, x / 3 * (double) 0.3f, (float) Math.sqrt(x) * Math.sqrt(x) / 10
        };
        for (double actual : faults) {
            assertThat(facts(failure(closeTo(x * 0.1, ulps(4)), actual), "note"))
                    .anyMatch(note -> note.contains("float"));
        }
        for (double actual : new double[] {1 + 1e-12, 1 + 1e-4}) {
            assertThat(facts(failure(closeTo(1, ulps(4)), actual), "note")).isEmpty();
        }
    }

    @Test
    void aHistogramOfOneBarIsLeftOut() {
        assertThat(facts(failure(closeTo(new double[] {1, 1}), new double[] {2, 3}), "ULPs off"))
                .isEmpty();
    }

    private static String pattern(Object expected, Object actual) {
        List<String> patterns = facts(failure(closeTo(expected), actual), "pattern");
        assertThat(patterns).hasSize(1);
        return patterns.get(0);
    }

    private float[][] random() {
        float[][] matrix = new float[SIZE][SIZE];
        IntStream.range(0, SIZE * SIZE)
                .forEach(cell -> matrix[cell / SIZE][cell % SIZE] = (float) random.nextGaussian());
        return matrix;
    }

    private float[][] product(float factor, float offset) {
        float[][] product = new float[SIZE][SIZE];
        for (int cell = 0; cell < SIZE * SIZE; cell++) {
            float sum = offset;
            for (int k = 0; k < SIZE; k++) {
                sum += factor * left[cell / SIZE][k] * right[k][cell % SIZE];
            }
            product[cell / SIZE][cell % SIZE] = sum;
        }
        return product;
    }

    private double[][] reference() {
        double[][] product = new double[SIZE][SIZE];
        for (int cell = 0; cell < SIZE * SIZE; cell++) {
            for (int k = 0; k < SIZE; k++) {
                product[cell / SIZE][cell % SIZE] += (double) left[cell / SIZE][k] * right[k][cell % SIZE];
            }
        }
        return product;
    }
}
