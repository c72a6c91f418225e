package dev.floatproof.usage;

import static dev.floatproof.assertj.FloatAssertions.withinPercentage;
import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.truth.Truth;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.hamcrest.FloatMatchers;
import dev.floatproof.junit.AssertFloats;
import dev.floatproof.junit.FloatReports;
import dev.floatproof.junit.FloatReportsExtension;
import java.math.BigDecimal;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.hamcrest.MatcherAssert;
import org.hamcrest.Matchers;
import org.junit.Assert;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OtherLibrariesTest {
    private static final double SUM = 0.1 + 0.2;
    private static final String ONE_ULP = "(1 ULP above)";

    record Point(String name, double x, float y) {}

    static final class Hostile extends AbstractCollection<Double> {
        final double x;

        Hostile(double x) {
            this.x = x;
        }

        @Override
        public Iterator<Double> iterator() {
            throw new StackOverflowError();
        }

        @Override
        public int size() {
            return 1;
        }

        @Override
        public String toString() {
            return "Hostile " + x;
        }
    }

    /** A failure and what its report says; no phrases means no report. */
    record Case(Executable body, List<String> phrases) {}

    private static Case of(Executable body, String... phrases) {
        return new Case(body, List.of(phrases));
    }

    static List<Case> cases() {
        return List.of(
                of(
                        () -> assertEquals(0.3, SUM),
                        ONE_ULP,
                        "0x3FD3333333333334",
                        "0.3000000000000000444089209850062616169452667236328125"),
                of(() -> assertEquals(1f, Math.nextUp(1f), 1e-9f, "why"), ONE_ULP, "0x3F800001"),
                of(() -> assertEquals(0.0, -0.0), "only the sign differs"),
                of(() -> assertEquals((Object) 0.1, (Object) 0.1f), "a Float never equals a Double"),
                of(
                        () -> assertArrayEquals(new double[][] {{1, 0.3}}, new double[][] {{1, SUM}}),
                        ONE_ULP,
                        "[0][1], the first"),
                of(() -> assertIterableEquals(List.of(0.3), List.of(SUM)), ONE_ULP),
                of(() -> assertEquals(List.of(1.0, 0.3), List.of(1.0, SUM)), "1 of 2 numbers", "at [1]"),
                of(() -> assertEquals(new Point("a", 0.3, 1), new Point("a", SUM, 1)), "at x"),
                of(
                        () -> assertAll(() -> assertEquals("a", "b"), () -> assertAll(() -> assertEquals(0.3, SUM))),
                        ONE_ULP,
                        "number 2.1 of"),
                of(
                        () -> assertAll(IntStream.range(0, 50).mapToObj(i -> () -> assertEquals(0.5, i))),
                        "only the first 10"),
                of(
                        () -> assertThat(SUM).as("why").isEqualTo(0.3),
                        ONE_ULP,
                        "read from the message text, assuming doubles"),
                of(
                        () -> assertThat(7.038531e-26f).isEqualTo(Float.POSITIVE_INFINITY),
                        "0x15AE43FD",
                        "marks them as floats"),
                of(() -> assertThat(new float[] {1, 2}).isEqualTo(new float[] {1, 3}), "at [1]"),
                of(() -> assertThat(SUM).isCloseTo(0.3, within(1e-20)), "within absolute 1e-20", "the spacing here"),
                of(
                        () -> assertThat(1.0000000000000007).isCloseTo(1.0000000000000004, within(0x1p-52)),
                        "in exact arithmetic the gap is no more"),
                of(() -> assertThat(Double.NaN).isCloseTo(0.3, withinPercentage(1)), "a NaN's bits are assumed"),
                of(() -> assertThat(new double[] {1, SUM}).containsExactly(1, 0.3), "at [1]"),
                of(
                        () -> assertThat(new Point("a", 1.5, 1))
                                .usingRecursiveComparison()
                                .isEqualTo(new Point("b", 1.25, 2)),
                        "expected 1.25 but was 1.5",
                        "expected 2.0f but was 1.0f",
                        ": y"),
                of(
                        () -> SoftAssertions.assertSoftly(softly -> {
                            softly.assertThat(SUM).isEqualTo(0.3);
                            softly.assertThat(2f).isCloseTo(1f, within(0.5f));
                        }),
                        ONE_ULP,
                        "within absolute 0.5"),
                of(() -> MatcherAssert.assertThat("why", SUM, Matchers.is(0.3)), ONE_ULP),
                of(() -> MatcherAssert.assertThat(1f, Matchers.equalTo(2f)), "0x40000000"),
                of(() -> MatcherAssert.assertThat(SUM, Matchers.closeTo(0.3, 1e-20)), "within absolute 1e-20"),
                of(() -> MatcherAssert.assertThat(List.of(1.0, SUM), Matchers.contains(1.0, 0.3)), ONE_ULP, "[1]"),
                of(() -> MatcherAssert.assertThat(new double[] {1, SUM}, Matchers.is(new double[] {1, 0.3})), "at [1]"),
                of(() -> MatcherAssert.assertThat(List.of(1.0000001f), Matchers.is(List.of(1f))), "assuming doubles"),
                of(() -> Truth.assertThat(SUM).isEqualTo(0.3), ONE_ULP, "assuming doubles"),
                of(
                        () -> Truth.assertWithMessage("why")
                                .that(12345.678)
                                .isWithin(1e-9)
                                .of(1234567.0),
                        "expected 1234567.0 within absolute 1e-9 but was 12345.678"),
                of(() -> Truth.assertThat(new double[] {1, SUM}).isEqualTo(new double[] {1, 0.3}), "at [1]"),
                of(() -> Assert.assertEquals("why", 0.3, SUM, 0), ONE_ULP),
                of(() -> Assert.assertEquals(1f, Math.nextUp(1f), 0), "assuming doubles", "if floats: 1 ULP apart"),
                of(() -> Assert.assertEquals(1000000.0, 1000000.5, 1e-9), "4294967296 ULPs", "absolute 0.5"),
                of(() -> assertThat(new double[] {1000.5, 0.001})
                        .containsExactly(new double[] {1000, 0}, withPrecision(0.1))),
                of(() -> assertThat(new LinkedHashSet<>(List.of(SUM, 2.0, 1.0)))
                        .isEqualTo(new LinkedHashSet<>(List.of(1.0, 2.0, 0.3)))),
                of(
                        () -> Assert.assertArrayEquals(new double[] {1, 0.3}, new double[] {1, SUM}, 0),
                        ONE_ULP,
                        "[1], the first"),
                of(() -> assertTrue(Double.compare(SUM, 0.3) == 0)),
                of(() -> assertEquals("0.3", "0.4")),
                of(() -> assertEquals("0.3", "0.4", "\nexpected: 1\n but was: 2")),
                of(() -> assertEquals(new BigDecimal("0.3"), new BigDecimal("0.4"))),
                of(() -> assertEquals(new Point("a", 1, 1), new Point("b", 1, 1))),
                of(() -> assertEquals(new Hostile(1), new Hostile(2))),
                of(
                        () -> {
                            List<Double> reused = new ArrayList<>(List.of(SUM));
                            try {
                                assertEquals(List.of(0.3), reused);
                            } finally {
                                reused.set(0, 9.0);
                            }
                        },
                        ONE_ULP),
                of(() -> assertThat("0.3").isEqualTo("0.4")),
                of(() -> assertThat(3).isEqualTo(4)),
                of(() -> assertThat(new BigDecimal("1.10")).isEqualTo(new BigDecimal("1.1"))),
                of(() -> assertThat(new BigDecimal("0.30000000000000001"))
                        .isCloseTo(new BigDecimal("0.4"), within(new BigDecimal("0.01")))),
                of(() -> assertThat(new double[5_000])
                        .isEqualTo(DoubleStream.generate(() -> 1).limit(5_000).toArray())),
                of(() -> MatcherAssert.assertThat("0.3", Matchers.is("0.4"))),
                of(() -> Truth.assertThat(1_000).isWithin(1).of(2_000)),
                of(() -> Assert.assertEquals("0.3", "0.4")),
                of(() -> AssertFloats.assertClose(0.3, SUM, Tolerance.ulps(0))),
                of(() -> AssertFloats.assertAllFinite(new double[] {Double.NaN})),
                of(() -> MatcherAssert.assertThat(SUM, FloatMatchers.withinUlps(0.3, 0))),
                of(() -> {
                    throw new IllegalStateException("expected: <0.3> but was: <0.4>");
                }));
    }

    @FloatReports
    static class Suite {
        @ParameterizedTest
        @MethodSource("dev.floatproof.usage.OtherLibrariesTest#cases")
        void fails(Case failing) throws Throwable {
            failing.body().execute();
        }
    }

    @TestFactory
    Stream<DynamicTest> eachFailureKeepsWhatItHadAndGainsItsReport() {
        List<Throwable> failures = Fixtures.failures(Suite.class, Map.of());
        List<Case> cases = cases();
        assertThat(failures).hasSameSizeAs(cases);
        return IntStream.range(0, cases.size())
                .mapToObj(i -> DynamicTest.dynamicTest("case " + i, () -> {
                    Throwable original = catchThrowable(cases.get(i).body()::execute);
                    String text = Fixtures.text(failures.get(i));
                    assertThat(failures.get(i)).hasSameClassAs(original);
                    assertThat(withoutAddresses(failures.get(i).getMessage()))
                            .startsWith(withoutAddresses(original.getMessage()));
                    if (cases.get(i).phrases().isEmpty()) {
                        assertThat(text).doesNotContain("Floatproof");
                    } else {
                        assertThat(text.substring(Math.max(text.indexOf("Floatproof: "), 0)))
                                .startsWith("Floatproof: ")
                                .contains(cases.get(i).phrases());
                    }
                }));
    }

    private static String withoutAddresses(String message) {
        return message.replaceAll("@[0-9a-f]+", "");
    }

    @Test
    void fuzzedMessagesGetATrueReportOrNone() {
        Random random = new Random(1);
        FloatReportsExtension extension = new FloatReportsExtension();
        List<Throwable> seeds = cases().stream()
                .map(failing -> catchThrowable(failing.body()::execute))
                .filter(seed -> seed.getClass() == AssertionError.class
                        && !seed.getMessage().contains("bits"))
                .toList();
        int reported = 0;
        for (int i = 0; i < 10_000; i++) {
            Throwable seed = seeds.get(random.nextInt(seeds.size()));
            StringBuilder message = new StringBuilder(seed.getMessage());
            int at = random.nextInt(message.length());
            message.replace(
                    at,
                    at + random.nextInt(3),
                    List.of("", "0", "9", ".", "E", "-", ",", "f", "<", ">", "\n", "...")
                            .get(random.nextInt(12)));
            AssertionError mutant = new AssertionError(message.toString());
            mutant.setStackTrace(seed.getStackTrace());
            String result = catchThrowable(() -> extension.handleTestExecutionException(null, mutant))
                    .getMessage();
            assertThat(result).startsWith(message);
            for (MatchResult bits : Pattern.compile("bits +: 0x(\\w+)")
                    .matcher(result)
                    .results()
                    .toList()) {
                long pattern = Long.parseUnsignedLong(bits.group(1), 16);
                boolean isFloat = bits.group(1).length() == 8;
                double stated = isFloat ? Float.intBitsToFloat((int) pattern) : Double.longBitsToDouble(pattern);
                assertThat(Pattern.compile("-?[0-9]+(\\.[0-9]+)?(E-?[0-9]+)?|NaN")
                                .matcher(message)
                                .results()
                                .map(MatchResult::group)
                                .map(text -> isFloat ? Float.parseFloat(text) : Double.parseDouble(text)))
                        .as(message::toString)
                        .contains(stated);
                reported++;
            }
        }
        assertThat(reported).isGreaterThan(1_000);
    }

    @ParameterizedTest
    @Timeout(60)
    @ValueSource(
            strings = {
                "expected:<",
                "\nExpected: <",
                "\nfield/property '",
                "\n ",
                "1",
                "\nExpecting actual:\n  ",
                "first differed at element ["
            })
    void hugeMessagesAreLeftAlone(String piece) {
        for (String thrower : List.of("org.junit.Assert", "org.hamcrest.MatcherAssert", "user.Test")) {
            AssertionError huge =
                    new AssertionError("\nwhen recursively comparing field by field, but found the following"
                            + piece.repeat(3_000_000 / piece.length()));
            huge.setStackTrace(new StackTraceElement[] {new StackTraceElement(thrower, "fail", null, 1)});
            assertTrue(huge.equals(
                    catchThrowable(() -> new FloatReportsExtension().handleTestExecutionException(null, huge))));
        }
    }
}
