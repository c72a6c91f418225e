package dev.floatproof.usage;

import static dev.floatproof.assertj.FloatAssertions.*;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.Ulps;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.hamcrest.FloatMatchers;
import dev.floatproof.junit.AssertFloats;
import java.io.IOException;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;

/** Verdicts worked out in exact arithmetic, through every interface. */
class ReferenceVerdictsTest {
    @Test
    void everyInterfaceAgreesOnBorderlinePairs() {
        Random random = new Random(2);
        int passed = 0;
        for (int i = 0; i < 1_500; i++) {
            FloatFormat format = i % 2 == 0 ? FloatFormat.BINARY64 : FloatFormat.BINARY32;
            FloatValue actual = format.round(Math.scalb(random.nextGaussian(), random.nextInt(-140, 120)));
            int steps = random.nextInt(5);
            FloatValue expected = Stream.iterate(actual, FloatValue::nextUp)
                    .skip(steps)
                    .findFirst()
                    .orElseThrow();
            BigDecimal gap = expected.exactValue().subtract(actual.exactValue());
            BigDecimal larger =
                    expected.exactValue().abs().max(actual.exactValue().abs()).max(new BigDecimal("1e-300"));
            double limit = random.nextBoolean() ? gap.doubleValue() : Math.max(0, Math.nextDown(gap.doubleValue()));
            double ratio = Math.min(limit / larger.doubleValue(), 0.5);
            Tolerance tolerance = List.of(Tolerance.ulps(2), Tolerance.absolute(limit), Tolerance.relative(ratio))
                    .get(i % 3);
            boolean close = List.of(
                            steps <= 2,
                            gap.compareTo(new BigDecimal(limit)) <= 0,
                            gap.compareTo(new BigDecimal(ratio).multiply(larger)) <= 0)
                    .get(i % 3);
            assertThat(verdicts(actual, expected.doubleValue(), tolerance, random.nextInt(5_000)))
                    .as("%s against %s under %s", actual, expected, tolerance)
                    .containsOnly(close);
            passed += close ? 1 : 0;
        }
        assertThat(passed).isBetween(500, 1_100);
    }

    @Test
    void everyInterfaceAgreesWithOutsideVerdicts() throws IOException {
        String folder = System.getProperty("floatproof.data", "");
        assumeFalse(folder.isBlank(), "floatproof.data is not set");
        List<String> lines = Files.readAllLines(Path.of(folder, "verdicts.csv"));
        assertThat(lines).hasSizeGreaterThan(1);
        Random random = new Random(1);
        for (String line : lines.subList(1, lines.size())) {
            String[] row = line.split(",", -1);
            FloatFormat format = FloatFormat.valueOf("BINARY" + row[0]);
            FloatValue actual = format.fromBits(new BigInteger(row[1], 16));
            FloatValue expected = format.fromBits(new BigInteger(row[2], 16));
            assertThat(verdicts(actual, expected.doubleValue(), tolerance(row), random.nextInt(5_000)))
                    .as(line)
                    .containsOnly(Boolean.parseBoolean(row[7]));
            if (!row[6].isEmpty()) {
                assertThat(Ulps.distance(actual, expected)).as(line).isEqualTo(row[6]);
            }
        }
    }

    private static List<Boolean> verdicts(FloatValue value, double expected, Tolerance tolerance, int index) {
        boolean isFloat = value.format() == FloatFormat.BINARY32;
        float narrow = value.floatValue();
        double wide = value.doubleValue();
        Object actuals = isFloat ? new float[5_000] : new double[5_000];
        Object expecteds = isFloat ? new float[5_000] : new double[5_000];
        Array.set(actuals, index, isFloat ? (Object) narrow : (Object) wide);
        Array.set(expecteds, index, isFloat ? (Object) (float) expected : (Object) expected);
        return List.of(
                isFloat ? tolerance.accepts(narrow, expected) : tolerance.accepts(wide, expected),
                FloatMatchers.closeTo(expected, tolerance).matches(Array.get(actuals, index)),
                FloatMatchers.closeTo(expecteds, tolerance).matches(actuals),
                passes(
                        isFloat
                                ? () -> assertThat(narrow).isCloseTo(expected, tolerance)
                                : () -> assertThat(wide).isCloseTo(expected, tolerance)),
                passes(
                        isFloat
                                ? () -> AssertFloats.assertClose(expected, narrow, tolerance)
                                : () -> AssertFloats.assertClose(expected, wide, tolerance)),
                passes(() -> assertThatNumbersIn(actuals).isCloseTo(expecteds, tolerance)),
                passes(() -> assertThatNumbersIn(Map.of("k", List.of(Array.get(actuals, index))))
                        .isCloseTo(Map.of("k", new double[] {expected}), tolerance)),
                passes(() -> AssertFloats.assertCloseInAnyOrder(
                        Set.of(expected), List.of(Array.get(actuals, index)), tolerance)));
    }

    private static Tolerance tolerance(String[] row) {
        Tolerance tolerance = !row[3].isEmpty()
                ? Tolerance.ulps(Long.parseLong(row[3]))
                : !row[4].isEmpty() ? Tolerance.relative(0) : Tolerance.absolute(0);
        tolerance = row[4].isEmpty() ? tolerance : tolerance.orRelative(Double.parseDouble(row[4]));
        return row[5].isEmpty() ? tolerance : tolerance.orAbsolute(Double.parseDouble(row[5]));
    }

    private static boolean passes(Runnable assertion) {
        try {
            assertion.run();
            return true;
        } catch (AssertionFailedError failure) {
            return false;
        }
    }
}
