package dev.floatproof.compare;

import static dev.floatproof.Outcomes.*;
import static dev.floatproof.compare.Tolerance.*;
import static dev.floatproof.internal.check.Checks.*;
import static org.assertj.core.api.Assertions.*;

import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.ValueChecks;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Mismatch;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArraysTest {
    /** The fast screens see only long runs, so each borderline pair is hidden in one. */
    @ParameterizedTest
    @CsvSource({
        "BINARY64, BINARY64",
        "BINARY32, BINARY32",
        "BINARY32, BINARY64",
        "BINARY64, BINARY32",
        "BINARY16, BINARY16",
        "BINARY16, BINARY32",
        "BINARY16, BINARY64",
        "BFLOAT16, BFLOAT16",
        "BFLOAT16, BINARY32",
        "FLOAT8_E4M3FN, BINARY32",
        "FLOAT8_E5M2, FLOAT8_E5M2"
    })
    void aPairGetsTheScalarVerdictAnywhereInALongArray(FloatFormat format, FloatFormat expectedFormat) {
        Random random = new Random(4);
        for (int i = 0; i < 4_000; i++) {
            Oracle.Case c = Oracle.borderline(random, format, expectedFormat);
            int size = i % 40 == 0 ? 9_001 : 64 + random.nextInt(30);
            int index = i % 80 == 0 ? size - 1 : random.nextInt(size);
            Mismatch mismatch = closeTo(hide(c.expected(), expectedFormat, size, index), c.tolerance())
                    .inFormat(format)
                    .against(hide(c.actual(), format, size, index));
            assertThat(mismatch == null).as(c::toString).isEqualTo(c.isClose());
            if (mismatch instanceof BulkMismatch bulk) {
                assertThat(bulk.numbers().orElseThrow().first().place()).hasToString("[" + index + "]");
                assertThat(bulk.numbers().orElseThrow().count()).isEqualTo(1);
            }
        }
    }

    private static Object hide(double value, FloatFormat format, int size, int index) {
        Object array = Array.newInstance(
                Map.of(8, byte.class, 16, short.class, 32, float.class, 64, double.class)
                        .get(format.width()),
                size);
        BigInteger bits = format.round(value).bits();
        Array.set(
                array,
                index,
                Map.<Integer, Object>of(8, bits.byteValue(), 16, bits.shortValue(), 32, (float) value, 64, value)
                        .get(format.width()));
        return array;
    }

    @Test
    void shapesMustMatch() {
        assertThat(headline(closeTo(new double[0], ulps(1)), new double[] {3}))
                .isEqualTo("expected length 0 but was length 1");
        assertThat(headline(closeTo(new double[][] {{1}, {2, 3}}, ulps(1)), new float[][] {{1}, {2}}))
                .isEqualTo("expected length 2 but was length 1 at [1]");
        assertThat(headline(closeTo(new double[][] {{1}}, ulps(1)), new double[][] {null}))
                .isEqualTo("expected a double[1] but was null at [0]");
        assertThat(headline(closeTo(new double[][] {{1}}, ulps(1)), new double[] {1}))
                .isEqualTo("expected a double[1] but was 1.0 (a Double) at [0]");
        assertThat(headline(closeTo(new double[] {1}, ulps(1)), null))
                .isEqualTo("expected numbers within 1 ULP of those in a double[1] but was null");
        assertPasses(closeTo(new double[][] {{1}, {}, {0.1, 3}}, ulps(0)), new float[][] {{1}, {}, {0.1f, 3}});
        assertPasses(closeTo(new double[] {-1.7, -1.6}, absolute(0.1)), new double[] {-1.71, -1.51});
        assertThatNullPointerException()
                .isThrownBy(() -> closeTo(null, ulps(1)))
                .withMessage("expected is null");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeTo(new short[1], ulps(1)).against(new short[1]))
                .withMessageContaining("name their format");
    }

    @Test
    void anArrayWithANaNIsNotCloseToItself() {
        double[] values = new double[5_000];
        values[4_999] = Double.NaN;
        assertThat(headline(closeTo(values), values))
                .startsWith("1 of 5000 numbers (0.02%) is not within relative 1e-9, at [4999]");
        assertPasses(closeTo(values, ulps(0).orBothNaN()), values);
    }

    @Test
    void eachRowUsesItsOwnTolerance() {
        double[][] expected = new double[2][100];
        double[][] actual = new double[2][100];
        actual[0][70] = 0.5;
        actual[1][70] = 0.5;
        Check check = closeTo(expected, absolute(0.1)).under(PathRules.paths().withToleranceAt("[0]", absolute(1)));
        assertThat(headline(check, actual)).startsWith("1 of 200 numbers").contains("[1][70]");
    }

    @Test
    void eachRunUsesItsOwnFormat() {
        float[] ones = new float[100];
        Arrays.fill(ones, 1);
        double[] wide = Numbers.of(ones).toArray();
        double[] off = wide.clone();
        off[70] += 1e-10;
        assertThat(headline(closeTo(List.of(ones, ones), ulps(1)), List.of(ones, off)))
                .contains("at [1][70]");
        assertThat(headline(closeTo(List.of(wide, wide), ulps(1)), List.of(ones, off)))
                .contains("at [1][70]");
        assertThat(headline(closeTo(List.of(ones, off), absolute(0)), List.of(ones, ones)))
                .contains("at [1][70]");
    }

    @Test
    void normAgreesWithExactArithmetic() {
        Random random = new Random(6);
        for (int i = 0; i < 600; i++) {
            double scale = Math.scalb(1.0, List.of(0, 8, -8, 600, -600, -530).get(i % 6));
            double[] e = random.doubles(3, -1, 1).map(x -> x * scale).toArray();
            double[] a = Arrays.stream(e)
                    .map(x -> x * (random.nextInt(4) == 0 ? -1 : 1 + random.nextGaussian() / 5))
                    .toArray();
            BigDecimal actualSum = ExactSum.ofProducts(a, a);
            BigDecimal expectedSum = ExactSum.ofProducts(e, e);
            BigDecimal gapSum = IntStream.range(0, 3)
                    .mapToObj(k ->
                            new BigDecimal(a[k]).subtract(new BigDecimal(e[k])).pow(2))
                    .reduce(BigDecimal.ZERO, BigDecimal::add);
            assertThat(closeInNormTo(e, relative(0.25)).against(a) == null)
                    .isEqualTo(gapSum.multiply(BigDecimal.valueOf(16)).compareTo(actualSum.max(expectedSum)) <= 0);
            assertThat(closeInNormTo(e, absolute(scale / 4)).against(a) == null)
                    .isEqualTo(gapSum.compareTo(new BigDecimal(scale / 4).pow(2)) <= 0);
        }
        assertThat(closeInNormTo(new double[] {1, -2}, relative(0.1)).against(new double[] {-1, 2}))
                .isNotNull();
        assertThat(facts(failure(closeInNormTo(new double[] {1, 1}, relative(0.1)), new double[] {2, 2}), "widest at"))
                .containsExactly("[0]");
    }

    @Test
    void sameBitsSeesSignsPayloadsAndWidths() {
        float quiet = Float.intBitsToFloat(0x7FC00001);
        float signaling = Float.intBitsToFloat(0x7F800001);
        assertPasses(sameBitsAs(new float[] {1, signaling}), new float[] {1, signaling});
        assertThat(headline(sameBitsAs(new float[] {quiet, 0f, 1}), new float[] {signaling, -0f, 1}))
                .isEqualTo(
                        "2 of 3 numbers (66.6%) have other bits; first at [0]: expected NaN 0x7FC00001 but was NaN 0x7F800001");
        assertThat(headline(sameBitsAs(new double[] {1}), new float[] {1}))
                .isEqualTo("expected a double[1] but was a float[1]");
        assertThat(headline(sameBitsAs(List.of(0.0, 1.0)), List.of(-0.0, 1.0))).contains("has other bits, at [0]");
        assertPasses(sameBitsAs(Set.of(0.0, Double.NaN)), Set.of(Double.NaN, 0.0));
    }

    @Test
    void offendersAreNamed() {
        assertPasses(ValueChecks.allFinite(), new double[][] {{1, Double.MIN_VALUE}});
        assertPasses(ValueChecks.noSubnormals(), new float[] {0, Float.MIN_NORMAL, Float.NaN});
        assertThat(headline(ValueChecks.allFinite(), new double[][] {{1}, {Double.NaN, 1 / 0.0}}))
                .isEqualTo("2 of 3 numbers (66.6%) are not finite; first at [1][0]: NaN");
        assertThat(headline(ValueChecks.noSubnormals(), new float[] {1, -1e-40f}))
                .isEqualTo("1 of 2 numbers (50%) is subnormal; first at [1]: -1e-40f");
        assertThat(headline(ValueChecks.allFinite(), new double[][] {null}))
                .isEqualTo("expected a finite number throughout but was null at [0]");
        assertThat(headline(ValueChecks.allFinite(), Set.of("1.0"))).endsWith("a Set with no float or double to check");
        assertPasses(ValueChecks.allFinite(), List.of(1.0));
        assertThat(headline(ValueChecks.allFinite(), new Double[] {1.0, Double.NaN}))
                .contains("first at [1]");
        assertThat(failure(ValueChecks.allFinite(), List.of(Float.intBitsToFloat(0x7F800001)))
                        .toString())
                .contains("0x7F800001");
        assertThat(headline(ValueChecks.allFinite(), Double.NaN)).startsWith("expected a finite number but was NaN");
        assertThat(headline(ValueChecks.noSubnormals(), 1e-40f)).startsWith("expected a number that is not subnormal");
        double[] many = DoubleStream.generate(() -> Double.NaN).limit(99).toArray();
        assertThat(facts(failure(ValueChecks.allFinite(), many), "first 10").get(0))
                .hasLineCount(10);
    }

    @Test
    void floatsStandForNarrowerValuesOnlyIfTheyAreExactly() {
        FloatFormat format = FloatFormat.BFLOAT16;
        assertPasses(closeTo(new double[][] {{1.0, 3.0}}, ulps(1)).inFormat(format), new float[][] {{1.0078125f, 3}});
        assertThat(headline(closeTo(new double[][] {{1.0}}, ulps(1)).inFormat(format), new double[][] {{1.015625}}))
                .contains("not within 1 ULP, at [0][0]");
        assertThat(headline(closeTo(new double[] {0.1}, ulps(9)).inFormat(format), new float[] {0.1f}))
                .contains("is not exactly representable in bfloat16; first at [0]");
        assertThat(sameBitsAs(Float.intBitsToFloat(0x7FC00001))
                        .inFormat(format)
                        .against(Float.intBitsToFloat(0x7FC00002)))
                .isNotNull();
        assertThat(notCloseTo(Short.valueOf((short) 0x3F80), ulps(0))
                        .inFormat(format)
                        .against((short) 0x3F80))
                .isNotNull();
        assertPasses(closeTo((short) 0xBF80, ulps(0)).inFormat(format), -1f);
        assertPasses(closeTo(2, ulps(0)).inFormat(format), 2f);
        assertPasses(closeTo(2f, ulps(0)).inFormat(format), 2f);
        assertPasses(closeTo(2L, ulps(0)), 2.0);
        assertThat(ValueChecks.exactlyRepresentableIn(FloatFormat.FLOAT8_E4M3FN)
                        .against(new float[] {Float.POSITIVE_INFINITY}))
                .isNotNull();
        assertPasses(sameBitsAs(new float[] {1}).inFormat(format), new short[] {0x3F80});
        assertPasses(sameBitsAs(new short[] {0x3F80}).inFormat(format), new float[] {1});
        assertThat(headline(sameBitsAs(new byte[] {0x7E}).inFormat(FloatFormat.FLOAT8_E5M2), new byte[] {0x7F}))
                .contains("other bits");
        assertThat(headline(closeTo(new short[2], ulps(1)).inFormat(format), null))
                .isEqualTo("expected numbers within 1 ULP of those in a short[2] in bfloat16 but was null");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sameBitsAs(0.1f).inFormat(format).against(1f))
                .withMessageContaining("no bits there");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeTo(new byte[1], ulps(1)).inFormat(format).against(new short[1]))
                .withMessageContaining("has 16 bits, but the value given has 8");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeTo(1.0, ulps(1)).inFormat(format).against((byte) 1))
                .withMessageContaining("has 8");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        closeTo(1.0, ulps(1)).inFormat(FloatFormat.BINARY64).against(1f))
                .withMessageContaining("cannot stand for the wider double");
    }

    @Test
    void normAcceptsAProductSummedInAnotherOrder() {
        Random random = new Random(5);
        double[][] a = Stream.generate(() -> random.doubles(50, -1, 1).toArray())
                .limit(50)
                .toArray(double[][]::new);
        double[][] forward = new double[50][50];
        double[][] backward = new double[50][50];
        for (int cell = 0; cell < 2_500; cell++) {
            for (int k = 0; k < 50; k++) {
                forward[cell / 50][cell % 50] += a[cell / 50][k] * a[k][cell % 50];
                backward[cell / 50][cell % 50] += a[cell / 50][49 - k] * a[49 - k][cell % 50];
            }
        }
        assertThat(closeTo(forward, ulps(100)).against(backward)).isNotNull();
        assertPasses(closeInNormTo(forward, relative(1e-14)), backward);
        backward[7][9] += 1e-9;
        assertThat(facts(failure(closeInNormTo(forward, relative(1e-14)), backward), "widest at"))
                .containsExactly("[7][9]");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0x1p1020, 0x1p-1074, 0x1p-530, 0x1p500})
    void normIsExactAtAnyScale(double scale) {
        double[] larger = {6 * scale, 8 * scale};
        double[] smaller = {3 * scale, 4 * scale};
        for (Tolerance enough : List.of(relative(0.5), absolute(5 * scale), relative(0.75))) {
            assertPasses(closeInNormTo(larger, enough), smaller);
            assertPasses(closeInNormTo(smaller, enough), larger);
        }
        for (Tolerance tooLittle :
                List.of(relative(Math.nextDown(0.5)), absolute(Math.nextDown(5 * scale)), relative(0.25))) {
            assertThat(headline(closeInNormTo(larger, tooLittle), smaller)).contains("relative 0.5");
            assertThat(closeInNormTo(smaller, tooLittle).against(larger)).isNotNull();
        }
    }

    @Test
    void normJudgesNonFiniteElementsAndShapesFirst() {
        double infinity = Double.POSITIVE_INFINITY;
        assertPasses(closeInNormTo(new double[] {infinity, 1}, relative(0.1)), new double[] {infinity, 1.01});
        assertPasses(closeInNormTo(new double[2], relative(0)), new float[2]);
        assertThat(headline(closeInNormTo(new double[] {infinity, 1}, relative(0.1)), new double[] {infinity, 2}))
                .isEqualTo("expected a gap in norm within relative 0.1 but was absolute 1, relative 0.5");
        assertThat(headline(closeInNormTo(new double[] {1, Double.NaN}, relative(0.1)), new double[] {9, Double.NaN}))
                .startsWith("1 of 2 numbers")
                .contains("[1]");
        assertThat(headline(closeInNormTo(new double[][] {{1}, {}}, relative(0.1)), new double[][] {{}, {1}}))
                .startsWith("expected length 1 but was length 0 at [0]");
        assertThat(headline(closeInNormTo(new double[1], relative(0.1)), null)).contains("in norm");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeInNormTo(new double[1], ulps(1)))
                .withMessageContaining("no ULPs");
    }

    @Test
    void aNaNThatStandsForANarrowerOneKeepsItsKindAndPayload() {
        FloatFormat half = FloatFormat.BINARY16;
        float signaling = Float.intBitsToFloat(0xFF802000);
        assertPasses(ValueChecks.bits(0xFC01).inFormat(half), signaling);
        assertPasses(ValueChecks.nanPayload(1).inFormat(half), signaling);
        assertPasses(ValueChecks.ofClass(FloatClass.SIGNALING_NAN).inFormat(half), signaling);
        assertPasses(
                sameBitsAs(new short[] {(short) 0xFC01, 0x7E01}).inFormat(half),
                new float[] {signaling, Float.intBitsToFloat(0x7FC02000)});
        assertPasses(ValueChecks.bits(0x7F).inFormat(FloatFormat.FLOAT8_E4M3FN), Double.NaN);
        assertThat(ValueChecks.ofClass(FloatClass.QUIET_NAN).inFormat(half).against(signaling))
                .isNotNull();
        assertThat(sameBitsAs(new short[] {(short) 0xFE01}).inFormat(half).against(new float[] {signaling}))
                .isNotNull();
    }

    @ParameterizedTest
    @ValueSource(ints = {0x7FC00001, 0x7F800001})
    void aNaNWhosePayloadDoesNotFitHasNoBitsInTheFormat(int bits) {
        FloatFormat half = FloatFormat.BINARY16;
        float nan = Float.intBitsToFloat(bits);
        for (Check check : List.of(
                ValueChecks.bits(0x7E00),
                ValueChecks.bits(0x7C00),
                ValueChecks.nanPayload(0),
                ValueChecks.nanPayload(1))) {
            assertThat(headline(check.inFormat(half), nan))
                    .startsWith("expected a NaN whose bits fit binary16 but was NaN");
        }
        assertThat(headline(sameBitsAs((short) 0x7E00).inFormat(half), nan))
                .startsWith("expected the bits 0x7E00 (NaN) but was 0x7F");
        assertThat(headline(sameBitsAs(new short[] {0x7E00}).inFormat(half), new float[] {nan}))
                .contains("has other bits");
        assertThat(sameBitsAs(new float[] {nan}).inFormat(half).against(new short[] {0x7E00}))
                .isNotNull();
        assertPasses(sameBitsAs(new float[] {nan}).inFormat(half), new float[] {nan});
        assertPasses(closeTo(Double.NaN, ulps(0).orBothNaN()).inFormat(half), nan);
        assertThat(headline(closeTo(1.0, ulps(1)).inFormat(half), nan))
                .isEqualTo("expected 1.0 within 1 ULP but was NaN in binary16");
    }

    @Test
    void aMatrixInAFormatHasANormAndOffenders() {
        FloatFormat half = FloatFormat.BINARY16;
        assertPasses(closeInNormTo(new double[][] {{1}, {2}}, relative(1e-3)).inFormat(half), new short[][] {
            {0x3C01}, {0x4000}
        });
        assertThat(headline(ValueChecks.noSubnormals().inFormat(half), new float[][] {{1}, {0x1p-20f}}))
                .contains("subnormal; first at [1][0]");
        assertThat(headline(ValueChecks.allFinite().inFormat(half), new short[][] {{1}, null}))
                .endsWith("null at [1]");
    }

    @Test
    void pathsInsideALongArrayReachOnlyTheirOwnIndexes() {
        double[] expected = new double[10_000];
        double[] actual = new double[10_000];
        PathRules rules = PathRules.paths()
                .ignoring("[9999]", "[0]", "[1]", "[5000]")
                .withToleranceAt("[7]", absolute(1))
                .withToleranceAt("[7]", absolute(2));
        IntStream.of(0, 1, 7, 5_000, 9_999).forEach(i -> actual[i] = 2);
        assertPasses(closeTo(expected, ulps(0)).under(rules), actual);
        for (int beside : List.of(2, 6, 7, 8, 4_999, 5_001, 9_998)) {
            double[] wrong = actual.clone();
            wrong[beside] = 2.5;
            assertThat(headline(closeTo(expected, ulps(0)).under(rules), wrong))
                    .startsWith("1 of 9996 numbers")
                    .contains("at [" + beside + "]");
        }
        assertThat(headline(
                        closeTo(expected)
                                .under(PathRules.paths().ignoring("[*]").withToleranceAt("[7]", ulps(1))),
                        actual))
                .startsWith("1 of 1 number (100%) is not within 1 ULP, at [7]");
        double[] lateFault = actual.clone();
        lateFault[9_998] = 1;
        assertThat(((BulkMismatch) closeTo(expected, ulps(0)).under(rules).against(lateFault))
                        .numbers()
                        .orElseThrow()
                        .spread())
                .hasSize(40)
                .endsWith(1L);
        assertPasses(closeTo(new double[0]).under(PathRules.paths().ignoring("[*]")), new double[0]);
        for (String nowhere : List.of("[10000]", "[07]", "[-1]", "[99999999999]", "[\"\"]", "[7].x")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> closeTo(expected)
                            .under(PathRules.paths().ignoring(nowhere))
                            .against(expected))
                    .withMessageContaining("matches nothing");
        }
    }

    @Test
    void boxedVectorsStandForNarrowerValuesToo() {
        Check check = closeTo(List.of(1.0, 3.0), ulps(1)).inFormat(FloatFormat.BFLOAT16);
        assertPasses(check, List.of(1.0078125f, 3f));
        assertPasses(check, new float[] {1.0078125f, 3f});
        assertThat(headline(check, new Double[] {1.015625, 3.0})).contains("not within 1 ULP, at [0]");
        assertThat(headline(check, List.of(1.0, 3.001)))
                .contains("not exactly representable in bfloat16; first at [1]");
    }
}
