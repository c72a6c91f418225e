package dev.floatproof.benchmarks;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.floatproof.assertj.FloatAssertions;
import dev.floatproof.assertj.FloatSoftAssertions;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.explain.Explanation;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.hamcrest.FloatMatchers;
import dev.floatproof.jqwik.FloatArbitraries;
import dev.floatproof.junit.AssertFloats;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import net.jqwik.api.Arbitraries;
import org.assertj.core.api.SoftAssertions;
import org.hamcrest.MatcherAssert;
import org.hamcrest.Matchers;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** The first call in a new JVM, class loading included, which is what a test pays. The arrays hold a million doubles. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(7)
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

    @Benchmark
    public Object failing() {
        return failureOf(() -> FloatAssertions.assertThat(actual[0]).isCloseTo(expected[1]));
    }

    @Benchmark
    public Object failingPeer() {
        return failureOf(
                () -> FloatAssertions.assertThat(actual[0]).isCloseTo(expected[1], FloatAssertions.within(1e-9)));
    }

    @Benchmark
    public Object soft() {
        return new FloatSoftAssertions().assertThatFloating(actual[0]).isCloseTo(expected[0]);
    }

    @Benchmark
    public Object softPeer() {
        return new SoftAssertions().assertThat(actual[0]).isCloseTo(expected[0], FloatAssertions.within(1e-9));
    }

    @Benchmark
    public void hamcrest() {
        MatcherAssert.assertThat(actual[0], FloatMatchers.closeTo(expected[0]));
    }

    @Benchmark
    public void hamcrestPeer() {
        MatcherAssert.assertThat(actual[0], Matchers.closeTo(expected[0], 1e-9));
    }

    @Benchmark
    public Object draw() {
        return FloatArbitraries.doubles().generator(1000).next(new Random(1)).value();
    }

    @Benchmark
    public Object drawPeer() {
        return Arbitraries.doubles().generator(1000).next(new Random(1)).value();
    }

    @Benchmark
    public Object explain() {
        return Explanation.of("0.1", FloatFormat.BINARY16).toString();
    }
}
