package dev.floatproof.internal.scan;

import static dev.floatproof.compare.Tolerance.absolute;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.compare.Tolerance.ulps;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.floatproof.compare.Oracle;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.read.Reader;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Screens must never prove too much, and must prove enough to be worth having.  */
class ScreenTest {
    private static final int START = 3;
    private static final int SIZE = 1_030;

    static Stream<Arguments> clearlyClose() {
        return Stream.of(FloatFormat.BINARY64, FloatFormat.BINARY32, FloatFormat.BINARY16)
                .flatMap(format -> {
                    double ulp = format.machineEpsilon();
                    return Stream.of(
                            arguments(format, ulps(2), 2 * ulp, 0),
                            arguments(format, relative(0.1), 0.09, 0),
                            arguments(format, absolute(0.25), 0.24, 0.24),
                            arguments(format, absolute(0), 0, 0),
                            arguments(format, relative(0.1).orAbsolute(1e-3), 0.04, 4e-4),
                            arguments(format, ulps(40).orAbsolute(ulp / 4), 8 * ulp, ulp / 10));
                });
    }

    @ParameterizedTest
    @MethodSource("clearlyClose")
    void aScreenProvesCloseRunsAndSeesOneBadPairAnywhere(
            FloatFormat format, Tolerance tolerance, double gap, double gapAtZero) {
        Numbers expected = numbers(format, i -> (i % 3 - 1) * 1.5);
        Numbers actual = numbers(format, i -> (i % 3 - 1) * 1.5 + (i % 3 == 1 ? gapAtZero : (i % 3 - 1) * gap));
        List<Screen> screens = Screen.allFor(tolerance, actual, expected).stream()
                .filter(screen -> screen.proves(actual, expected, START, SIZE) && !(screen instanceof NonFiniteScreen))
                .toList();
        assertThat(screens).hasAtLeastOneElementOfType(LaneScreen.class);
        assertThat(screens.stream().anyMatch(InPlaceScreen.class::isInstance)).isEqualTo(format.width() > Short.SIZE);
        // The ends of the range, of its halves and of each size of block.
        for (int bad : List.of(2, 3, 258, 259, 514, 515, 516, 517, 1_026, 1_027, 1_028, 1_029)) {
            Numbers spoilt = numbers(format, i -> i == bad ? 9 : actual.get(i));
            for (Screen screen : screens) {
                assertThat(screen.proves(spoilt, expected, START, SIZE)).isEqualTo(bad < START);
                assertThat(screen.proves(spoilt, expected, START, SIZE - 1)).isEqualTo(bad < START || bad == SIZE - 1);
                assertThat(screen.proves(actual, expected, START, SIZE)).isTrue();
            }
        }
    }

    /** Each on its own, since a scanner stops at the first that suits the data. */
    @ParameterizedTest
    @CsvSource({
        "BINARY64, BINARY64",
        "BINARY32, BINARY32",
        "BINARY32, BINARY64",
        "BINARY16, BINARY32",
        "FLOAT8_E5M2, BINARY64"
    })
    void noScreenProvesAPairThatIsOutside(FloatFormat format, FloatFormat expectedFormat) {
        Random random = new Random(1);
        for (int i = 0; i < 8_000; i++) {
            Oracle.Case c = Oracle.borderline(random, format, expectedFormat);
            if (c.isClose()) {
                continue;
            }
            // Beside a close pair, which must not make up for it.
            boolean floats = expectedFormat == FloatFormat.BINARY32;
            Numbers actual = read(floats ? new float[] {1, (float) c.actual()} : new double[] {1, c.actual()})
                    .standingFor(format);
            Numbers expected = read(floats ? new float[] {1, (float) c.expected()} : new double[] {1, c.expected()});
            for (Screen screen : Screen.allFor(c.tolerance(), actual, expected)) {
                assertThat(screen.proves(actual, expected, 0, 2))
                        .as(c::toString)
                        .isFalse();
            }
        }
    }

    @Test
    void onlyMatchingInfinitiesAndNaNsAreSetAside() {
        List<Double> values = FloatFormat.BINARY64.edgeValues().stream()
                .map(edge -> edge.value().doubleValue())
                .toList();
        for (Tolerance tolerance : List.of(absolute(0), absolute(0).orBothNaN())) {

            for (double a : values) {
                for (double e : values) {
                    assertThat(new NonFiniteScreen(tolerance)
                                    .proves(Numbers.of(new double[] {a}), Numbers.of(new double[] {e}), 0, 1))
                            .as("%s against %s under %s", a, e, tolerance)
                            .isEqualTo(a == e || (tolerance.acceptsBothNaN() && Double.isNaN(a) && Double.isNaN(e)));
                }
            }
        }
    }

    @Test
    void aFewPairsThatNoMarginProvesGoToTheExactRule() {
        for (FloatFormat format : List.of(FloatFormat.BINARY64, FloatFormat.BINARY32)) {
            for (int spacing : List.of(100, 2)) {
                Numbers masked = numbers(format, i -> i % spacing == 0 ? Double.NEGATIVE_INFINITY : 1);
                Numbers spoilt = numbers(format, i -> i == 1_029 ? 2 : masked.get(i));
                List<Screen> screens = Screen.allFor(ulps(1), masked, masked);
                assertThat(screens.stream().map(screen -> screen.proves(masked, masked, START, SIZE)))
                        .containsExactly(false, false, spacing == 100, true);
                assertThat(screens).noneMatch(screen -> screen.proves(spoilt, masked, START, SIZE));
            }
        }
    }

    @Test
    void theQuickRuleProvesOnlyWhatIsClose() {
        Random random = new Random(2);
        int proved = 0;
        for (int i = 0; i < 20_000; i++) {
            Oracle.Case c = Oracle.borderline(random, FloatFormat.BINARY64, FloatFormat.BINARY64);
            if (new QuickRule(c.tolerance()).proves(c.actual(), c.expected())) {
                assertThat(c.isClose()).as(c::toString).isTrue();
                proved++;
            }
        }
        assertThat(proved).isGreaterThan(2_000);
    }

    @Test
    void testsOnBitsAgreeWithTheToleranceAtEveryEdge() {
        for (FloatFormat format : List.of(FloatFormat.BINARY64, FloatFormat.BINARY32)) {
            List<FloatValue> values = format.edgeValues().stream()
                    .flatMap(edge ->
                            Stream.iterate(edge.value(), FloatValue::nextDown).limit(4))
                    .toList();
            for (long steps : new long[] {0, 2, Long.MAX_VALUE}) {
                Tolerance tolerance = ulps(steps).withSignedZeros();
                for (FloatValue a : values) {
                    for (FloatValue e : values) {
                        boolean isClose = tolerance.acceptsIn(format, a.doubleValue(), e.doubleValue());
                        boolean isSure = isClose && a.isNegative() == e.isNegative() && a.isFinite();
                        boolean proved = SubnormalScreen.within(steps)
                                .proves(
                                        numbers(format, _ -> a.doubleValue()),
                                        numbers(format, _ -> e.doubleValue()),
                                        1,
                                        2);
                        assertThat(proved).as("%s, %s", a, e).isIn(false, isClose);
                        if (steps <= 2) {
                            assertThat(proved)
                                    .isEqualTo(isSure
                                            && Math.max(Math.abs(a.doubleValue()), Math.abs(e.doubleValue())) < 2);
                        }
                        if (format == FloatFormat.BINARY64) {
                            assertThat(new QuickRule(tolerance).proves(a.doubleValue(), e.doubleValue()))
                                    .isEqualTo(isSure);
                        }
                    }
                }
            }
        }
    }

    @Test
    void skippingStopsAtTheFirstElementThatIsNotProved() {
        double[] wrongAtEnd = new double[70];
        wrongAtEnd[69] = 1;
        List<Object> expected = List.of(1.0, 2.0, new double[2], new double[70], new double[70], new double[3], 3.0);
        List<Object> actual = List.of(1.0, 2.0, new double[2], new double[70], wrongAtEnd, new double[2], 4.0);
        List<Long> passed = new ArrayList<>();
        assertThat(IntStream.of(0, 1, 4, 5, 6, 7)
                        .map(from ->
                                new Scanner().skipClose(actual, expected, from, new Criterion.Default(), passed::add)))
                .containsExactly(4, 4, 4, 5, 6, 7);
        assertThat(passed).containsExactly(74L, 73L, 0L, 0L, 0L, 0L);
    }

    @ParameterizedTest
    @CsvSource({"BINARY16", "BFLOAT16"})
    void blocksAreDecodedAsSingleNumbersAre(FloatFormat format) {
        short[] patterns = new short[1 << Short.SIZE];
        IntStream.range(0, patterns.length).forEach(i -> patterns[i] = (short) i);
        Numbers numbers = Numbers.ofBits(patterns, format);
        float[] block = new float[patterns.length - 1];
        numbers.copy(1, block, block.length);
        assertThat(IntStream.range(0, block.length)).allMatch(i -> Double.compare(block[i], numbers.get(i + 1)) == 0);
    }

    @Test
    void shortArraysAndSingleNumbersAreCounted() {
        Criterion close = new Criterion.Default();
        assertThat(Scanner.countIfShortAndClose(new double[63], new double[63], close))
                .isEqualTo(63);
        assertThat(Scanner.countIfShortAndClose(new float[63], new float[63], close))
                .isEqualTo(63);
        assertThat(Scanner.countIfShortAndClose(new float[64], new float[64], close))
                .isZero();
        assertThat(Scanner.countIfShortAndClose(new float[2], new float[3], close))
                .isZero();
        assertThat(Scanner.countIfShortAndClose(1.0, 1.0, close)).isOne();
        assertThat(Scanner.countIfShortAndClose(1.0, 2.0, close)).isZero();
        assertThat(new Scanner().areCloseArrays(new float[64], new float[64], close))
                .isTrue();
        assertThat(new Scanner().areCloseArrays(new float[64], new float[65], close))
                .isFalse();
    }

    @Test
    void signedZerosAreProvedOnlyWhereTheyAgree() {
        Screen screen = new SignedZeroScreen((_, _, _, _) -> true);
        Numbers expected = Numbers.of(new double[] {-1, 0.0, -0.0, 2});
        assertThat(screen.proves(Numbers.of(new double[] {1, 0.0, -0.0, 2}), expected, 0, 4))
                .isTrue();
        assertThat(screen.proves(Numbers.of(new double[] {-1, 0.0, 0.0, 2}), expected, 0, 4))
                .isFalse();
    }

    @Test
    void aColdStartServesOnlyTheFirstNumbersAndMissesNoBlock() {
        ColdStart start = new ColdStart(5 * 600);
        for (int bad : List.of(0, 255, 256, 599)) {
            double[] spoilt = new double[600];
            spoilt[bad] = 1;
            assertThat(start.proves(spoilt, new double[600], ulps(1))).isFalse();
        }
        assertThat(start.proves(new double[600], new double[600], ulps(1))).isTrue();
        assertThat(start.proves(new double[1], new double[1], ulps(1))).isFalse();
    }

    @Test
    void aBufferIsScreenedFromItsPosition() {
        double[] doubles = {1, 1, 2};
        float[] floats = {1, 1, 2};
        for (List<Object> pair : List.<List<Object>>of(
                List.of(DoubleBuffer.wrap(doubles, 1, 2), doubles),
                List.of(FloatBuffer.wrap(floats, 1, 2), floats),
                List.of(DoubleBuffer.wrap(doubles, 1, 2).asReadOnlyBuffer(), doubles))) {
            Numbers actual = read(pair.get(0));
            Numbers expected = read(pair.get(1));
            Screen screen = new ScreenChain(Screen.allFor(ulps(1), actual, expected));
            assertThat(screen.proves(actual, expected, 0, 1)).isTrue();
            assertThat(screen.proves(actual, expected, 0, 2)).isFalse();
        }
    }

    @Test
    void halvesWithinUlpsNeedNoDecoding() {
        Numbers expected = numbers(FloatFormat.BINARY16, i -> i - 500.25);
        Numbers actual = numbers(
                FloatFormat.BINARY16,
                i -> (i % 2 == 0
                                ? expected.value(i).nextUp()
                                : expected.value(i).nextDown())
                        .doubleValue());
        Screen first = Screen.allFor(ulps(1), actual, expected).getFirst();
        assertThat(first).isInstanceOf(BitsScreen.class);
        assertThat(first.proves(actual, expected, START, SIZE)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"BINARY16", "BFLOAT16"})
    void everyPatternIsProvedOnlyBesideFiniteNeighboursOfItsSign(FloatFormat format) {
        Screen screen = new BitsScreen(2, format);
        long largest = format.maxValue().bits().longValue();
        for (int bits = 0; bits <= 0xFFFF; bits++) {
            for (int step : new int[] {-3, -2, 0, 2, 3, 0x8000}) {
                short[] actual = new short[4];
                short[] expected = new short[4];
                int lane = bits % 4;
                actual[lane] = (short) bits;
                expected[lane] = (short) (bits + step);
                boolean finite = Math.max(actual[lane] & 0x7FFF, expected[lane] & 0x7FFF) <= largest;
                assertThat(screen.proves(Numbers.ofBits(actual, format), Numbers.ofBits(expected, format), 0, 4))
                        .as("%04X and %d on", bits, step)
                        .isEqualTo(finite && Math.abs(step) <= 2);
            }
        }
    }

    @Test
    void aScreenThatKeepsMissingIsAskedLessOftenUntilItHits() {
        List<Integer> asked = new ArrayList<>();
        Screen resting = new ScreenChain(List.of(
                (actual, expected, from, to) -> false,
                (actual, expected, from, to) -> asked.add(from) && from > 200 && from != 257));
        Numbers none = Numbers.of(new double[0]);
        List<Integer> proved = IntStream.range(0, 260)
                .filter(i -> resting.proves(none, none, i, i))
                .boxed()
                .toList();
        assertThat(asked).containsExactly(0, 1, 3, 7, 15, 31, 63, 127, 191, 255, 256, 257, 258, 259);
        assertThat(proved).containsExactly(255, 256, 258, 259);
    }

    private static Numbers read(Object vector) {
        return ((Run) Reader.PLAIN.read(vector)).numbers();
    }

    private static Numbers numbers(FloatFormat format, IntToDoubleFunction element) {
        double[] values = IntStream.range(0, SIZE).mapToDouble(element).toArray();
        float[] floats = new float[SIZE];
        short[] halves = new short[SIZE];
        for (int i = 0; i < SIZE; i++) {
            floats[i] = (float) values[i];
            halves[i] = Float.floatToFloat16(floats[i]);
        }
        return format == FloatFormat.BINARY16
                ? Numbers.ofBits(halves, format)
                : read(format == FloatFormat.BINARY32 ? floats : values);
    }
}
