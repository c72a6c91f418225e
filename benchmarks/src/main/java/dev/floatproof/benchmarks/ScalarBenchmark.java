package dev.floatproof.benchmarks;

import dev.floatproof.assertj.FloatAssertions;
import dev.floatproof.assertj.FloatSoftAssertions;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.hamcrest.FloatMatchers;
import dev.floatproof.junit.AssertFloats;
import java.util.concurrent.TimeUnit;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.SoftAssertions;
import org.assertj.core.data.Offset;
import org.hamcrest.MatcherAssert;
import org.hamcrest.Matchers;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** One assertion on one double, through each interface. Run with {@code -prof gc} to see allocation. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 8, time = 1)
public class ScalarBenchmark extends Measured {
    private double actual = 0.1 + 0.2;
    private double expected = 0.3;
    private double wrong = 0.31;
    private Tolerance tolerance = Tolerance.relative(1e-9).orAbsolute(1e-12);
    private Offset<Double> offset = Assertions.within(1e-9);
    private final FloatSoftAssertions softly = new FloatSoftAssertions();
    private final SoftAssertions peerSoftly = new SoftAssertions();

    @Benchmark
    public Object assertj() {
        return FloatAssertions.assertThat(actual).isCloseTo(expected, tolerance);
    }

    @Benchmark
    public Object assertjPeer() {
        return Assertions.assertThat(actual).isCloseTo(expected, offset);
    }

    @Benchmark
    public Object assertjAlone() {
        return Assertions.assertThat(actual);
    }

    @Benchmark
    public Object soft() {
        return softly.assertThatFloating(actual).isCloseTo(expected, tolerance);
    }

    @Benchmark
    public Object softPeer() {
        return peerSoftly.assertThat(actual).isCloseTo(expected, offset);
    }

    @Benchmark
    public void hamcrest() {
        MatcherAssert.assertThat(actual, FloatMatchers.closeTo(expected, tolerance));
    }

    @Benchmark
    public void hamcrestPeer() {
        MatcherAssert.assertThat(actual, Matchers.closeTo(expected, 1e-9));
    }

    @Benchmark
    public void junit() {
        AssertFloats.assertClose(expected, actual, tolerance);
    }

    @Benchmark
    public void junitPeer() {
        org.junit.jupiter.api.Assertions.assertEquals(expected, actual, 1e-9);
    }

    @Benchmark
    public boolean accepts() {
        return tolerance.accepts(actual, expected);
    }

    @Benchmark
    public Object failing() {
        return failureOf(() -> FloatAssertions.assertThat(wrong).isCloseTo(expected, tolerance));
    }

    @Benchmark
    public Object failingPeer() {
        return failureOf(() -> Assertions.assertThat(wrong).isCloseTo(expected, offset));
    }

    @Benchmark
    public Object failingHamcrest() {
        return failureOf(() -> MatcherAssert.assertThat(wrong, FloatMatchers.closeTo(expected, tolerance)));
    }

    @Benchmark
    public Object failingHamcrestPeer() {
        return failureOf(() -> MatcherAssert.assertThat(wrong, Matchers.closeTo(expected, 1e-9)));
    }

    @Benchmark
    public Object failingJunit() {
        return failureOf(() -> AssertFloats.assertClose(expected, wrong, tolerance));
    }

    @Benchmark
    public Object failingJunitPeer() {
        return failureOf(() -> org.junit.jupiter.api.Assertions.assertEquals(expected, wrong, 1e-9));
    }

    @Benchmark
    public Object bits() {
        return FloatAssertions.assertThat(actual).hasBits(0x3FD3333333333334L);
    }

    @Benchmark
    public Object half() {
        return FloatAssertions.assertThatBits((short) 0x34CD, FloatFormat.BINARY16)
                .isWithinUlps(expected, 1);
    }
}
