package dev.floatproof.benchmarks;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.floatproof.assertj.FloatAssertions;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.junit.AssertFloats;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** The first comparison of a million doubles in a new JVM, class loading included, which is what a test pays. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(5)
public class ColdBenchmark extends Measured {
    private final double[] expected = gaussians(1_000_000);
    private final double[] actual = Arrays.stream(expected).map(Math::nextUp).toArray();

    @Benchmark
    public void array() {
        AssertFloats.assertClose(expected, actual, Tolerance.relative(1e-9));
    }

    @Benchmark
    public void arrayPeer() {
        assertArrayEquals(expected, actual, 1e-9);
    }

    @Benchmark
    public Object scalar() {
        return FloatAssertions.assertThat(actual[0]).isCloseTo(expected[0]);
    }

    @Benchmark
    public Object scalarPeer() {
        return FloatAssertions.assertThat(actual[0]).isCloseTo(expected[0], FloatAssertions.within(1e-9));
    }
}
