package dev.floatproof.internal.report;

import static dev.floatproof.Outcomes.*;
import static dev.floatproof.Outcomes.facts;
import static dev.floatproof.Outcomes.failure;
import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.compare.Tolerance.*;
import static dev.floatproof.compare.Tolerance.absolute;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.compare.Tolerance.ulps;
import static dev.floatproof.internal.check.Checks.*;
import static dev.floatproof.internal.check.Checks.closeInNormTo;
import static dev.floatproof.internal.check.Checks.closeTo;
import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.ReductionChecks;
import dev.floatproof.internal.check.ValueChecks;
import dev.floatproof.internal.mismatch.BulkMismatch;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;

class BulkReportTest {
    @Test
    void namesTheFirstAndRanksTheWorstFirst() {
        float[] expected = new float[1_000_000];
        Arrays.fill(expected, 1);
        float[] actual = expected.clone();
        actual[10] = 1.01f;
        actual[999_990] = 6;
        Report report = failure(closeTo(expected, absolute(1e-6)), actual);
        assertThat(report.headline())
                .isEqualTo(
                        "2 of 1000000 numbers (0.0002%) are not within absolute 1e-6; worst at [999990]: expected 1.0f but was 6.0f (5 above)");
        assertThat(facts(report, "first")).containsExactly("[10]: expected 1.0f but was 1.01f");
        assertThat(facts(report, "worst")).containsExactly("""
                at        expected  actual  ULPs      absolute  relative
                [999990]  1.0f      6.0f    20971520  5         0.833
                [10]      1.0f      1.01f   83886     0.01      0.0099""");
        assertThat(facts(report, "special")).isEmpty();
        BulkMismatch.Statistics numbers = statistics(closeTo(expected, absolute(1e-6)), actual);
        assertThat(numbers.spreadWidth()).isEqualTo(16_384);
        assertThat(numbers.spread()).hasSize(62).startsWith(1L, 0L).endsWith(0L, 1L);
    }

    @Test
    void eachGreatestGapHasItsOwnPlace() {
        double[] expected = {1, 1e6, 1e-3, 1e100, 1, 1, 1, 1, 2};
        double[] actual = {Math.nextUp(1.0), 1e-6, -1e-303, 1.5e100, Double.NaN, 1 / 0.0, 1 + 3 * Math.ulp(1.0), 1, -1};
        Report report = failure(closeTo(expected, ulps(0)), actual);
        assertThat(facts(report, "greatest").get(0))
                .matches("absolute +5e99 +at \\[3]\nrelative +1.5 +at \\[8]\nULPs +9218868437227405312 +at \\[8]");
        assertThat(facts(report, "special")).containsExactly("1 with a NaN, 1 with an infinity");
        assertThat(facts(report, "ULPs off").get(0)).matches("1 +1  #{8}\n2-9 +1  #{8}\nbillions or more  4  #{30}");
        assertThat(worst(closeTo(expected, ulps(0)), actual)).containsExactly("[4]", "[5]", "[8]", "[2]", "[1]");
        assertThat(worst(closeTo(expected, absolute(1e-20)), actual))
                .containsExactly("[4]", "[5]", "[3]", "[1]", "[8]");
        assertThat(worst(closeTo(expected, absolute(0)), actual)).containsExactly("[4]", "[5]", "[3]", "[1]", "[8]");
        assertThat(worst(closeTo(expected, relative(0)), actual)).containsExactly("[4]", "[5]", "[8]", "[2]", "[1]");
        assertThat(worst(closeTo(expected, relative(0.1).orAbsolute(1e-4)), actual))
                .containsExactly("[4]", "[5]", "[8]", "[2]", "[1]");
        assertThat(worst(closeTo(expected, relative(0.1).orAbsolute(9e-4)), actual))
                .containsExactly("[4]", "[5]", "[8]", "[1]", "[3]");
    }

    @Test
    void gapsThatOverflowAreStillOrdered() {
        BulkMismatch.Statistics numbers = statistics(
                closeTo(new double[] {1e308, 1.7e308, 1.5e308}, ulps(1)), new double[] {-1e308, -1.6e308, -1.5e308});
        assertThat(Stream.of(numbers.greatestAbsolute(), numbers.greatestRelative(), numbers.greatestUlps())
                        .map(site -> site.orElseThrow().place().toString()))
                .containsExactly("[1]", "[0]", "[1]");
        assertThat(statistics(closeTo(new double[] {1e39}, ulps(1)), new float[] {1})
                        .greatestUlps())
                .isEmpty();
        assertThat(LongStream.of(0, 1, 2, 9, 10, 999, 1_000, 999_999, 1_000_000, 1_000_000_000, -1)
                        .mapToObj(steps -> BulkReport.binLabel(BulkMismatch.Statistics.binOf(steps))))
                .containsExactly(
                        "0",
                        "1",
                        "2-9",
                        "2-9",
                        "10-99",
                        "100-999",
                        "thousands",
                        "thousands",
                        "millions",
                        "billions or more",
                        "billions or more");
    }

    @Test
    void patternsAreClaimedOnlyWhenTheyHoldEverywhere() {
        double[] squares =
                IntStream.rangeClosed(1, 10).mapToDouble(i -> i * i + 0.1).toArray();
        assertPatternNeedsEveryNumber(
                squares, i -> squares[Math.min(i + 1, 9)], "shifted by one: every actual [i] matches expected [i + 1]");
        assertPatternNeedsEveryNumber(
                squares, i -> squares[Math.max(i - 1, 0)], "shifted by one: every actual [i] matches expected [i - 1]");
        assertPatternNeedsEveryNumber(squares, i -> squares[i] / 10, "scaled by about 0.1:");
        assertPatternNeedsEveryNumber(
                squares, i -> squares[i] - 0.25, "constant offset: every actual number is expected minus 0.25");
        assertPatternNeedsEveryNumber(
                squares, i -> -squares[i], "sign flipped: every actual number is minus expected;");
        assertPatternNeedsEveryNumber(squares, i -> 0.0, "every actual number is zero");
        assertPatternNeedsEveryNumber(
                squares, i -> i < 7 ? squares[i] : 0, "only the tail is wrong: the last 3 numbers");
        assertPatternNeedsEveryNumber(
                squares,
                i -> (double) Math.nextUp((float) squares[i]),
                "right only to float precision: no gap is over");
        assertThat(patterns(squares, Arrays.stream(squares).map(Math::nextUp).toArray()))
                .isEmpty();
        assertThat(patterns(new double[] {5e-80, 2e-55, 4e-48}, new double[] {1e-50, 7e-60, -3e-70}))
                .isEmpty();
        assertThat(patterns(new double[] {1, 1, 1, 1, 1}, new double[] {9, 1, 1, 1, 1}))
                .isEmpty();

        double[][] wide = {{1, 2, 3}, {4, 5, 6}};
        assertThat(patterns(wide, new double[][] {{1, 4}, {2, 5}, {3, 6}}))
                .containsExactly("transposed: every actual [i][j] matches expected [j][i]");
        assertThat(patterns(wide, new double[][] {{1, 4}, {2, 5}, {3, 7}})).isEmpty();
        assertThat(patterns(wide, new double[][] {{1, 4}, {2, 5}})).isEmpty();
        assertThat(patterns(wide, new double[][] {{1, 2, 3}, {0, 0, 0}}))
                .containsExactly("only one row is wrong: [1][*]");
        assertThat(patterns(wide, new double[][] {{1, -2, 3}, {4, -5, 6}}))
                .containsExactly("only one column is wrong: [*][1], whose sign is flipped");
        assertThat(patterns(wide, new double[][] {{1, 9, 3}, {9, 5, 6}})).isEmpty();
    }

    private static void assertPatternNeedsEveryNumber(double[] expected, IntToDoubleFunction element, String pattern) {
        double[] actual =
                IntStream.range(0, expected.length).mapToDouble(element).toArray();
        assertThat(patterns(expected, actual)).singleElement().asString().startsWith(pattern);
        actual[4] += 1;
        assertThat(patterns(expected, actual)).isEmpty();
    }

    @Test
    void staysBoundedAtAnySize() {
        Random random = new Random(9);
        Map<String, Object> expected = new HashMap<>();
        Map<String, Object> actual = new HashMap<>();
        for (int i = 0; i < 400; i++) {
            String key = "\u4E00".repeat(500) + i;
            double[] tiny = random.longs(64)
                    .mapToDouble(bits -> Double.longBitsToDouble(bits >>> 12))
                    .toArray();
            expected.put(key, Map.of(key, Map.of(key, i % 2 == 0 ? tiny : key)));
            actual.put(
                    key,
                    Map.of(
                            key,
                            Map.of(
                                    key,
                                    i % 2 == 0
                                            ? IntStream.range(0, 64)
                                                    .mapToDouble(k -> tiny[k] + Math.scalb(Double.MIN_VALUE, k % 50))
                                                    .toArray()
                                            : key + key)));
        }
        AssertionFailedError error = Failures.of(closeTo(expected, ulps(0)).against(actual), "");
        assertThat(error.getMessage())
                .hasSizeLessThan(8_000)
                .matches("[ -~\n]+")
                .contains("in 195 more places", "(and 12999 more differences)");
        assertThat(error.getMessage().lines().count()).isLessThan(60);
        assertThat(error.getActual().getStringRepresentation()).hasSizeLessThan(30);
    }

    @Test
    void onlyTheLinesThatAddSomethingAreShown() {
        assertThat(failure(closeTo(new double[1]), new double[2]).facts()).isEmpty();
        assertThat(failure(closeTo(new double[] {1}), new double[] {2}).facts().stream()
                        .map(Fact::key))
                .containsExactly("worst at", "expected", "actual", "distance");
        assertThat(facts(failure(ValueChecks.allFinite(), new double[] {Double.NaN}), "found"))
                .hasSize(1);
        assertThat(facts(failure(closeTo(List.of(1.0, 1.0)), List.of(2f, 9.0)), "worst at"))
                .containsExactly("[1], under relative(1e-9)");
        assertThat(headline(equalTo(new double[] {0, Double.NaN}), new double[] {-0.0, Double.NaN}))
                .startsWith("1 of 2 numbers (50%) is not exactly equal");
        assertThat(facts(
                        failure(closeTo(new double[] {1, Double.NaN, 1}), new double[] {Double.NaN, 1, 1 / 0.0}),
                        "special"))
                .containsExactly("2 with a NaN, 1 with an infinity");
    }

    @Test
    void hugeDistancesAndLateMismatchesKeepTheirOrder() {
        assertThat(worst(
                        closeTo(new double[] {1, 1e300, 1e100, 1e300}, ulps(1)),
                        new double[] {2, -1e300, -1e100, -1e300}))
                .containsExactly("[1]", "[3]", "[2]", "[0]");
        assertThat(statistics(closeTo(new double[] {1, 1}, ulps(1)), new double[] {2, 2})
                        .greatestUlps()
                        .orElseThrow()
                        .place())
                .hasToString("[0]");
        assertThat(worst(closeTo(new double[] {1.6e308, 1, 1}, relative(0.1)), new double[] {-0.8e308, -0.9, -0.1}))
                .containsExactly("[1]", "[0]", "[2]");
        double[] actual = new double[128];
        Arrays.fill(actual, 0, 4, 1);
        assertThat(statistics(closeTo(new double[128]), actual).spread())
                .hasSize(64)
                .startsWith(2L, 2L, 0L);
    }

    @Test
    void patternsNeedEvidenceAndNameTheSimplestFactor() {
        assertThat(patterns(new double[] {3, 7, 0.3}, new double[] {3 / 10.0, 7 / 10.0, 0.3 / 10}))
                .containsExactly("scaled by about 0.1: every actual number is expected times that, to within 1.2e-16");
        assertThat(patterns(
                                new double[] {3e9, 7e9, 1e9},
                                new double[] {3e9 * 1234.5, Math.nextUp(7e9 * 1234.5), 1e9 * 1234.5})
                        .get(0))
                .contains("about 1234.5:");
        assertThat(patterns(new double[] {3, 7, 1}, new double[] {3.0003, 7.0007, 1.0001})
                        .get(0))
                .contains(" 1.0001:");
        assertThat(patterns(new double[] {3, 7, 1}, new double[] {6, 14, 2 + 1e-8}))
                .isEmpty();
        assertThat(patterns(new float[] {3, 7, 1}, new float[] {6, 14, 2.001f})).isEmpty();
        assertThat(patterns(new double[] {3, 7}, new double[] {6, 14})).isEmpty();
        assertThat(patterns(new double[] {1, 2, 5}, new double[] {2, 5, 9})).isEmpty();
        assertThat(patterns(new double[] {1, 2, 5, 9}, new double[] {7, 3, 2, 5}))
                .isEmpty();
        assertThat(patterns(new double[][][] {{{1, 2}, {3, 4}}}, new double[][][] {{{1, 3}, {2, 4}}}))
                .containsExactly("axes swapped: every actual [i][j][k] matches expected [i][k][j]");
        assertThat(patterns(new double[][] {{1, 2}, {3, 4}, {5}, {6}}, new double[][] {{1, 2}, {3, 4}, {0}, {0}}))
                .containsExactly("only the tail is wrong: the last 2 numbers");
    }

    @Test
    void sharesNeverRoundToAllOrNothing() {
        assertThat(List.of(
                        Counts.share(999_999, 1_000_000),
                        Counts.share(1, 10_000_000),
                        Counts.share(5, 5),
                        Counts.share(0, 5)))
                .containsExactly("99.9%", "0.00001%", "100%", "0%");
    }

    @Test
    void aToleranceIsSuggestedOnlyWhenItWouldPassEveryNumber() {
        assertThat(facts(
                        failure(closeTo(new double[] {1, 1}, ulps(0)), new double[] {1, Math.nextUp(1.0)}),
                        "passes at"))
                .containsExactly("ulps(1)");
        assertThat(facts(
                        failure(closeTo(new double[] {1e9, 1e-9}, absolute(1e-8)), new double[] {Math.nextUp(1e9), 0}),
                        "passes at"))
                .isEmpty();
    }

    private static List<String> patterns(Object expected, Object actual) {
        return facts(failure(closeTo(expected, ulps(0)), actual), "pattern");
    }

    private static BulkMismatch.Statistics statistics(Check check, Object actual) {
        return ((BulkMismatch) check.against(actual)).numbers().orElseThrow();
    }

    private static List<String> worst(Check check, Object actual) {
        return statistics(check, actual).worst().stream()
                .map(site -> site.place().toString())
                .toList();
    }

    @Test
    void naNsAndInfinitiesAreCountedApart() {
        double nan = Double.NaN;
        assertThat(facts(failure(closeTo(new double[] {1, 1, nan, 1}), new double[] {nan, nan, 1, 1 / 0.0}), "special"))
                .containsExactly("3 with a NaN, 1 with an infinity");
    }

    @Test
    void everyKindOfMismatchGivesAnIdeItsTwoNumbers() {
        assertThat(Stream.of(
                                closeInNormTo(new double[] {1, 2}, relative(0.1))
                                        .against(new double[] {1, 3}),
                                ReductionChecks.closeToSumOf(new double[] {1, 1})
                                        .against(3.0),
                                ReductionChecks.sameBitsInAnyOrder(double[].class, terms -> terms[0], 1)
                                        .against(new double[] {2, 3}))
                        .map(mismatch -> Failures.of(mismatch, "")))
                .allSatisfy(error -> assertThat(List.of(
                                error.getExpected().getValue(),
                                error.getActual().getValue()))
                        .containsExactly(2.0, 3.0));
    }
}
