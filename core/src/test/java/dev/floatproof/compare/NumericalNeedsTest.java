package dev.floatproof.compare;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.Outcomes.facts;
import static dev.floatproof.Outcomes.failure;
import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.compare.Tolerance.absolute;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.compare.Tolerance.ulpError;
import static dev.floatproof.compare.Tolerance.ulps;
import static dev.floatproof.internal.check.Checks.closeInAnyOrderTo;
import static dev.floatproof.internal.check.Checks.closeInNormTo;
import static dev.floatproof.internal.check.Checks.closeTo;
import static dev.floatproof.internal.check.Checks.closeUpToSignTo;
import static dev.floatproof.internal.check.Checks.notCloseTo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Checks;
import dev.floatproof.internal.report.Report;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Signed zeros, ULP errors, periods, signs and exact references. */
class NumericalNeedsTest {
    @ParameterizedTest
    @CsvSource({"BINARY64", "BINARY32", "BINARY16"})
    void anExactReferenceGetsTheOraclesVerdict(FloatFormat format) {
        Random random = new Random(13);
        int passed = 0;
        for (int i = 0; i < 4_000; i++) {
            Oracle.Case c = Oracle.borderline(random, format, FloatFormat.BINARY64);
            if (Double.isFinite(c.actual()) && Double.isFinite(c.expected()) && c.expected() != 0) {
                BigDecimal exact = new BigDecimal(c.expected())
                        .multiply(BigDecimal.ONE.add(BigDecimal.valueOf(random.nextInt(3) - 1L, 40)));
                boolean close = Oracle.isClose(format, new BigDecimal(c.actual()), exact, c.tolerance());
                assertThat(closeTo(List.of(exact), c.tolerance()).against(List.of(format.round(c.actual()))) == null)
                        .as("%s, %s", c, exact)
                        .isEqualTo(close);
                passed += close ? 1 : 0;
            }
        }
        assertThat(passed).isBetween(800, 3_000);
    }

    @Test
    void anUlpErrorIsMeasuredInTheBinadeOfTheUnroundedReference() {
        BigDecimal erf = new BigDecimal("0.52049987781304653768");
        assertPasses(closeTo(erf, ulpError(0.5)), erf.doubleValue());
        assertPasses(closeTo(erf, ulpError(1.3)), Math.nextUp(erf.doubleValue()));
        Report report = failure(closeTo(erf, ulpError(1.3)), erf.doubleValue() + 2 * Math.ulp(0.5));
        assertThat(report.headline())
                .matches(
                        "expected 0.52049987781304653768 within an error of 1.3 ULPs but was .* \\(1\\.\\d\\d ULPs above\\)");
        assertThat(ulpError(0.5).accepts(Math.nextDown(1.0), 1.0)).isTrue();
        assertThat(ulpError(0.5).accepts(1.0, Math.nextDown(1.0))).isFalse();
        assertThat(ulpError(1.5).accepts(2 * Double.MIN_VALUE, 0.0)).isFalse();
        assertThat(ulpError(4).accepts(Float.MAX_VALUE, 0x1p128)).isFalse();
    }

    @Test
    void aLongIsNeverRounded() {
        long odd = (1L << 53) + 1;
        assertThat(List.of(
                        absolute(0).accepts(0x1p53, odd),
                        absolute(0).accepts(0x1p53f, odd),
                        absolute(0).accepts(1L << 53, odd),
                        absolute(1).separates(0x1p53, odd),
                        absolute(0).separates(Double.NaN, odd)))
                .containsOnly(false);
        assertThat(List.of(
                        absolute(1).accepts(0x1p53, odd),
                        ulps(0).accepts(0x1p53f, odd),
                        absolute(0).separates(0x1p53, odd),
                        absolute(0).separates(0x1p53f, odd),
                        absolute(0).separates(1L << 53, odd)))
                .containsOnly(true);
        assertThatIllegalArgumentException().isThrownBy(() -> relative(0.1).separates(1.0, 0));
    }

    @Test
    void signedZerosAreFoundAnywhereInALongArray() {
        for (Tolerance tolerance : List.of(
                ulps(0).orBothNaN().withSignedZeros(), absolute(1).orBothNaN().withSignedZeros())) {
            assertThat(headline(closeTo(0, tolerance), -0.0)).endsWith("(a zero of the other sign)");
            assertThat(closeTo(BigDecimal.ZERO, tolerance).against(-0.0)).isNotNull();
            assertPasses(closeTo(Double.NaN, tolerance), Double.longBitsToDouble(0xFFF8000000000000L));
            for (int index : new int[] {0, 77, 4_095, 4_096, 8_999}) {
                double[] doubles = new double[9_000];
                float[] floats = new float[9_000];
                short[] halves = new short[9_000];
                doubles[index] = -0.0;
                floats[index] = -0f;
                halves[index] = Short.MIN_VALUE;
                assertThat(List.of(
                                headline(closeTo(new double[9_000], tolerance), doubles),
                                headline(closeTo(floats, tolerance), new float[9_000]),
                                headline(closeTo(new double[9_000], tolerance), floats),
                                headline(closeTo(new short[9_000], tolerance).inFormat(FloatFormat.BINARY16), halves)))
                        .allMatch(line -> line.startsWith("1 of 9000") && line.contains("at [" + index + "]"));
                assertPasses(closeTo(doubles, tolerance), floats);
            }
        }
    }

    @Test
    @Timeout(20)
    void aPeriodWrapsTheAbsolutePartExactly() {
        Tolerance degrees = absolute(1e-6).modulo(360);
        assertPasses(closeTo(0, degrees), 359.9999999);
        assertPasses(closeTo(-180, degrees), 180 + 360e6);
        assertThat(headline(closeTo(0, degrees), 359.5))
                .isEqualTo("expected 0.0 within absolute 1e-6 modulo 360 but was 359.5 (0.5 below)");
        assertThat(headline(closeTo(new double[] {0, 0}, degrees), new double[] {359, 5}))
                .contains("worst at [1]");
        assertThat(degrees.accepts(Double.POSITIVE_INFINITY, 0.0)).isFalse();
        // Every power of ten from 1000 on is 280 more than a multiple of 360.
        assertPasses(closeTo(new BigDecimal("1e999999999"), degrees), 280.0);
        assertThat(headline(closeTo(new BigDecimal("1e999999999"), degrees), 281.0))
                .endsWith("(1 above)");
    }

    @Test
    void anyOrderFindsAPairingThatSortingMisses() {
        assertPasses(closeInAnyOrderTo(new double[] {0, 90}, absolute(0.1).modulo(360)), new double[] {90, 359.99});
        assertPasses(closeInAnyOrderTo(new double[] {0, 0.5}, absolute(1).withSignedZeros()), new double[] {-0.0, 0.5});
        assertThat(closeInAnyOrderTo(new double[] {0, 90}, absolute(0.1).modulo(360))
                        .against(new double[] {90, 359}))
                .isNotNull();
        Random random = new Random(1);
        double[] angles = random.doubles(20_000, 0, 360).toArray();
        assertPasses(
                closeInAnyOrderTo(angles, absolute(1e-9).modulo(360)),
                Arrays.stream(angles)
                        .map(angle -> angle + 360 * random.nextInt(-3, 4))
                        .toArray());
    }

    @Test
    void whatHasNoMeaningIsRefusedAtOnce() {
        Map<String, Supplier<?>> refused = Map.of(
                "positive and finite, but was 0.0", () -> absolute(0).modulo(0),
                "positive and finite, but was NaN", () -> absolute(0).modulo(Double.NaN),
                "positive and finite, but was Infinity", () -> absolute(0).modulo(1 / 0.0),
                "no other part wraps round", () -> relative(0.1).modulo(360),
                "180.0 would accept any two numbers",
                        () -> absolute(1).modulo(360).orAbsolute(180),
                "only one", () -> absolute(1).modulo(360).modulo(180),
                "zero or more", () -> ulpError(-1),
                "more than the number itself", () -> ulpError(1e16),
                "a norm has no ULPs", () -> closeInNormTo(1.0, ulpError(1)),
                "a norm has no period", () -> closeInNormTo(1.0, absolute(1).modulo(9)));
        refused.forEach((reason, call) ->
                assertThatIllegalArgumentException().isThrownBy(call::get).withMessageContaining(reason));
    }

    @Test
    void aToleranceNamesAllItsParts() {
        Tolerance all =
                ulps(1).orUlpError(1.5).orAbsolute(0.5).modulo(360).orBothNaN().withSignedZeros();
        assertThat(all)
                .hasToString("ulps(1).orUlpError(1.5).orAbsolute(0.5).modulo(360.0).orBothNaN().withSignedZeros()");
        assertThat(all.describe())
                .isEqualTo("1 ULP or an error of 1.5 ULPs or absolute 0.5 modulo 360 (or both NaN) with signed zeros");
        assertThat(List.of(
                        absolute(1),
                        absolute(1).modulo(9),
                        absolute(1).withSignedZeros(),
                        absolute(1).orUlpError(1)))
                .doesNotHaveDuplicates();
    }

    @SuppressWarnings("ArrayRecordComponent") // as users' records do
    record Mode(int id, double[] vector, Map<Double, Double> weights, Set<List<Double>> points) {
        static Mode of(int id, double sign, double last) {
            return new Mode(
                    id, new double[] {sign, -2 * sign}, Map.of(0.5, sign), Set.of(List.of(sign), List.of(last)));
        }
    }

    @Test
    void integersChangeSignWithTheRest() {
        assertPasses(closeUpToSignTo(List.of(1, 0.5), ulps(0)), List.of(-1, -0.5));
        assertPasses(
                closeUpToSignTo(Set.of(List.of(1, 0.5), List.of(2, 0.5)), ulps(0)),
                Set.of(List.of(-1, -0.5), List.of(-2, -0.5)));
        assertThat(closeUpToSignTo(List.of(1, 0.5), ulps(0)).against(List.of(1, -0.5)))
                .isNotNull();
        assertThat(closeUpToSignTo(List.of(new int[] {1}, 0.5), ulps(0)).against(List.of(new int[] {1}, -0.5)))
                .isNotNull();
    }

    @Test
    void keysDoNotDiluteANorm() {
        assertPasses(Checks.closeInNormTo(Map.of(1e12, 2.0), Tolerance.relative(1e-9)), Map.of(1e12, 2.0 + 1e-12));
        assertThat(Checks.closeInNormTo(Map.of(1e12, 2.0), Tolerance.relative(1e-9))
                        .against(Map.of(1e12, 1.0)))
                .isNotNull();
    }

    @Test
    void aSignOfZeroIsNotBlamedOnTheSpacing() {
        assertThat(failure(closeTo(0f, absolute(1e-50).withSignedZeros()), -0f).toString())
                .doesNotContain("same as ==");
    }

    @Test
    void oneSignServesTheWholeStructure() {
        Check vector = closeUpToSignTo(new int[] {1, -2, 3}, absolute(1e-12));
        assertPasses(vector, new double[] {1, -2, 3});
        assertPasses(vector, new float[] {-1, 2, -3});
        Report report = failure(vector, new double[] {-1, -2, -3});
        assertThat(report.headline())
                .startsWith("with either sign, 1 of 3 numbers")
                .contains("at [1]: expected 2.0 but was -2.0");
        assertThat(facts(report, "sign")).containsExactly("expected is shown negated, which fits better");
        assertThat(headline(vector, new double[] {1, -2, 4})).contains("at [2]: expected 3.0 but was 4.0");
        assertPasses(closeUpToSignTo(2, ulps(0)), -2f);
        assertThat(headline(closeUpToSignTo(2, ulps(0)), -2.5)).startsWith("with either sign, expected -2.0 within");

        Check mode = closeUpToSignTo(Mode.of(1, 1, 7), ulps(0));
        assertPasses(mode, Mode.of(-1, -1, -7));
        assertThat(mode.against(Mode.of(-1, -1, 7))).isNotNull();
        assertThat(headline(mode, Mode.of(1, -1, -7))).contains("expected -1 but was 1 at id");
        assertThat(closeUpToSignTo(new double[][] {{1}, {2}}, ulps(0)).against(new double[][] {{1}, {-2}}))
                .isNotNull();
    }

    @Test
    void anIntegerBesideAPatternIsRefusedWithBothWaysToWriteIt() {
        FloatFormat half = FloatFormat.BINARY16;
        for (Object pattern : List.of(0x3C00, 0x3C00L, (short) 0x3C00)) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> notCloseTo(0x3C00, ulps(0)).inFormat(half).against(pattern))
                    .withMessageEndingWith("write 15360.0 for the number, or (short) 0x3C00 for the pattern");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeTo(new int[] {-1}, ulps(0))
                        .inFormat(FloatFormat.FLOAT8_E5M2)
                        .against(new byte[1]))
                .withMessageEndingWith("write -1.0 for the number, or (byte) 0xFF for the pattern");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeTo(100_000, ulps(0)).inFormat(half).against((short) 1))
                .withMessageEndingWith("write 100000.0 for the number");
        assertPasses(closeTo(2, ulps(0)).inFormat(half), 2f);
    }

    @ParameterizedTest
    @CsvSource({"FLOAT8_E4M3FN, 448", "FLOAT8_E5M2, 57344", "BINARY16, 65504"})
    void saturatingRoundingStopsAtTheLargestValue(FloatFormat format, double largest) {
        for (double beyond : new double[] {largest, largest * 1.2, 1e300, 1 / 0.0}) {
            assertThat(format.roundSaturating(beyond).doubleValue()).isEqualTo(largest);
            assertThat(format.roundSaturating(-beyond).doubleValue()).isEqualTo(-largest);
        }
        assertThat(format.roundSaturating(Long.MIN_VALUE))
                .isEqualTo(format.maxValue().negate());
        assertThat(format.roundSaturating(new BigDecimal("1e999999999"))).isEqualTo(format.maxValue());
        assertThat(format.roundSaturating(Double.NaN).isNaN()).isTrue();
        assertThat(format.roundSaturating(0.3)).isEqualTo(format.round(0.3));
    }
}
