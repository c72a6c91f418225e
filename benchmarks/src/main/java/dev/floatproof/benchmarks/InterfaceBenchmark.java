package dev.floatproof.benchmarks;

import static dev.floatproof.assertj.FloatAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.floatproof.assertj.FloatSoftAssertions;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.hamcrest.FloatMatchers;
import dev.floatproof.junit.AssertFloats;
import java.util.function.Consumer;
import org.hamcrest.MatcherAssert;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** One comparison of doubles through each interface. A failing one has its last element wrong. */
@Warmup(iterations = 8, time = 1)
public class InterfaceBenchmark extends Measured {
    @Param({"10", "1000000"})
    int size;

    @Param({"assertj", "soft", "hamcrest", "junit", "peer"})
    String via = "";

    private final Tolerance tolerance = Tolerance.relative(1e-9);
    private final FloatSoftAssertions softly = new FloatSoftAssertions();
    private double[] expected;
    private double[] close;
    private double[] wrong;
    private Consumer<double[]> assertion;

    @Setup
    public void fill() {
        expected = gaussians(size);
        close = nudged(expected, FloatFormat.BINARY64);
        wrong = close.clone();
        wrong[size - 1]++;
        assertion = switch (via) {
            case "assertj" -> actual -> assertThat(actual).isCloseTo(expected, tolerance);
            case "soft" -> this::assertSoftly;
            case "hamcrest" -> actual -> MatcherAssert.assertThat(actual, FloatMatchers.closeTo(expected, tolerance));
            case "junit" -> actual -> AssertFloats.assertClose(expected, actual, tolerance);
            default -> actual -> assertArrayEquals(expected, actual, 1e-9);
        };
    }

    @Benchmark
    public void passing() {
        assertion.accept(close);
    }

    @Benchmark
    public Object failing() {
        return failureOf(() -> assertion.accept(wrong));
    }

    /** A failure would stay in a shared collector. */
    private void assertSoftly(double[] actual) {
        FloatSoftAssertions collector = actual[size - 1] == close[size - 1] ? softly : new FloatSoftAssertions();
        collector.assertThatFloating(actual).isCloseTo(expected, tolerance);
        collector.assertAll();
    }
}
