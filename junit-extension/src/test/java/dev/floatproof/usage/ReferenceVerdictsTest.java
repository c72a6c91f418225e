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
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;

/** Verdicts worked out in exact rational arithmetic outside the project, through every interface. */
class ReferenceVerdictsTest {
    @Test
    void everyInterfaceAgrees() throws IOException {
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
                passes(() -> assertThatNumbersIn(actuals).isCloseTo(expecteds, tolerance)));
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
