package dev.floatproof.compare.bulk;

import static dev.floatproof.compare.Tolerance.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.floatproof.compare.Oracle;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.format.FloatFormat;
import java.util.BitSet;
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

/** Screens must never prove too much, and must prove enough to be worth having. */
class ScreenTest {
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
    void aScreenSuspectsOnlyTheLaneOfABadPair(FloatFormat format, Tolerance tolerance, double gap, double gapAtZero) {
        Numbers expected = numbers(format, i -> (i % 3 - 1) * 1.5);
        Numbers actual = numbers(format, i -> (i % 3 - 1) * 1.5 + (i % 3 == 1 ? gapAtZero : (i % 3 - 1) * gap));
        Numbers spoilt = numbers(format, i -> i == 1_025 ? 9 : actual.get(i));
        Screen screen = Screen.allFor(tolerance, actual, expected).stream()
                .filter(candidate -> suspects(candidate, actual, expected).isEmpty())
                .findFirst()
                .orElseThrow();
        assertThat(suspects(screen, spoilt, expected).stream()).containsExactly((1_025 - 3) % screen.lanes());
        assertThat(suspects(screen, actual, expected).stream()).isEmpty();
    }

    /** Each on its own, since a scanner uses only the first that suits the data. */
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
            boolean floats = expectedFormat == FloatFormat.BINARY32;
            Numbers actual = Numbers.of(floats ? new float[] {(float) c.actual()} : new double[] {c.actual()}, "actual")
                    .standingFor(format);
            Numbers expected =
                    Numbers.of(floats ? new float[] {(float) c.expected()} : new double[] {c.expected()}, "expected");
            for (Screen screen : c.isClose() ? List.<Screen>of() : Screen.allFor(c.tolerance(), actual, expected)) {
                BitSet suspects = new BitSet();
                screen.markSuspects(actual, expected, 0, 1, suspects);
                assertThat(suspects.get(0)).as(c::toString).isTrue();
            }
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
        Screen first = Screen.allFor(ulps(1), actual, expected).get(0);
        assertThat(first).isInstanceOf(BitsScreen.class);
        assertThat(suspects(first, actual, expected).stream()).isEmpty();
    }

    private static BitSet suspects(Screen screen, Numbers actual, Numbers expected) {
        BitSet suspects = new BitSet();
        screen.markSuspects(actual, expected, 3, SIZE, suspects);
        return suspects;
    }

    private static Numbers numbers(FloatFormat format, IntToDoubleFunction element) {
        double[] values = IntStream.range(0, SIZE).mapToDouble(element).toArray();
        float[] floats = new float[SIZE];
        short[] halves = new short[SIZE];
        for (int i = 0; i < SIZE; i++) {
            floats[i] = (float) values[i];
            halves[i] = FloatFormat.BINARY16.round(values[i]).bits().shortValue();
        }
        return format == FloatFormat.BINARY16
                ? Numbers.ofBits(halves, format)
                : Numbers.of(format == FloatFormat.BINARY32 ? floats : values, "values");
    }
}
