package dev.floatproof.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.format.FloatFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DoubleReferenceMeterTest {
    /** After a result that sets every record, so that the quick tally takes all that it dares to. */
    @Test
    void theQuickTallyAgreesWithExactArithmetic() {
        List<Float> floats = Stream.of(
                        0f,
                        Float.MIN_VALUE,
                        4 * Float.MIN_VALUE,
                        Float.MIN_NORMAL,
                        1f,
                        1.5f,
                        Math.nextDown(2f),
                        Float.MAX_VALUE)
                .flatMap(size -> Stream.of(size, -size))
                .toList();
        for (float near : floats) {
            for (int eighths = -12; eighths <= 12; eighths++) {
                double real = near + eighths / 8.0 * Math.ulp(near);
                float result = Math.nextDown(Math.nextDown(Math.nextDown(near)));
                for (int steps = -3; steps <= 3; steps++, result = Math.nextUp(result)) {
                    assertMeasuredAlike(result, real);
                }
                assertMeasuredAlike(Float.NaN, real);
                assertMeasuredAlike(-near, real);
            }
        }
    }

    private static void assertMeasuredAlike(float result, double real) {
        Meter meter = new Meter(
                new Subject(FloatFormat.BINARY32, 1, (x, y, z) -> result), Oracle.ofDoubles((x, y, z) -> real));
        ErrorStatistics quick = withRecords();
        ErrorStatistics exact = withRecords();
        meter.measure(new Batch(1), 1, quick);
        meter.measureExactly(Arguments.of(0), result, exact);

        assertThat(quick.histogram).as("%s for %s", result, real).isEqualTo(exact.histogram);
        for (ErrorStatistics.Verdict verdict : ErrorStatistics.Verdict.values()) {
            assertThat(quick.count(verdict))
                    .as("%s for %s is %s", result, real, verdict)
                    .isEqualTo(exact.count(verdict));
        }
    }

    private static ErrorStatistics withRecords() {
        ErrorStatistics errors = new ErrorStatistics();
        errors.add(
                Arguments.of(0),
                Double.NaN,
                Double.POSITIVE_INFINITY,
                Double.POSITIVE_INFINITY,
                ErrorStatistics.Verdict.WRONG_NAN);
        return errors;
    }
}
