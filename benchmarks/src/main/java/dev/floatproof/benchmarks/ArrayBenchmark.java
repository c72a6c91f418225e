package dev.floatproof.benchmarks;

import static dev.floatproof.assertj.FloatAssertions.*;
import static dev.floatproof.compare.Tolerance.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.hamcrest.FloatMatchers;
import dev.floatproof.junit.AssertFloats;
import java.util.Arrays;
import org.apache.commons.numbers.core.Precision;
import org.hamcrest.MatcherAssert;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Passing comparisons of arrays whose elements differ by 0 to 2 ULPs. */
@Fork(2)
public class ArrayBenchmark extends Measured {
    @Param({"10000", "1000000"})
    int size;

    private double[] expected;
    private double[] copy;
    private double[] actual;
    private float[] expectedFloats;
    private float[] actualFloats;
    private short[] expectedHalves;
    private short[] actualHalves;

    @Setup
    public void fill() {
        expected = gaussians(size);
        copy = expected.clone();
        actual = nudged(expected, FloatFormat.BINARY64);
        expectedFloats = floats(expected);
        actualFloats = floats(nudged(expected, FloatFormat.BINARY32));
        expectedHalves = halves(expected);
        actualHalves = halves(nudged(expected, FloatFormat.BINARY16));
    }

    @Benchmark
    public Object doublesRelative() {
        return assertThat(actual).isCloseTo(expected, relative(1e-9));
    }

    @Benchmark
    public void doublesAbsolute() {
        AssertFloats.assertClose(expected, actual, absolute(1e-9));
    }

    @Benchmark
    public void doublesPeer() {
        assertArrayEquals(expected, actual, 1e-9);
    }

    @Benchmark
    public void doublesUlps() {
        MatcherAssert.assertThat(actual, FloatMatchers.withinUlps(expected, 2));
    }

    @Benchmark
    public boolean doublesUlpsPeer() {
        for (int i = 0; i < actual.length; i++) {
            if (!Precision.equals(actual[i], expected[i], 2)) {
                return false;
            }
        }
        return true;
    }

    @Benchmark
    public Object doublesUlpError() {
        return assertThat(actual).isCloseTo(expected, Tolerance.ulpError(2));
    }

    @Benchmark
    public Object doublesSignedZeros() {
        return assertThat(actual).isCloseTo(expected, relative(1e-9).withSignedZeros());
    }

    @Benchmark
    public void doublesExact() {
        AssertFloats.assertClose(expected, copy, absolute(0).orBothNaN().withSignedZeros());
    }

    @Benchmark
    public void doublesExactPeer() {
        assertArrayEquals(expected, copy);
    }

    @Benchmark
    public int memoryLimit() {
        return Arrays.mismatch(copy, expected);
    }

    @Benchmark
    public Object floatsRelative() {
        return assertThat(actualFloats).isCloseTo(expectedFloats, relative(1e-5));
    }

    @Benchmark
    public Object floatsUlps() {
        return assertThat(actualFloats).isWithinUlps(expectedFloats, 2);
    }

    @Benchmark
    public void floatsPeer() {
        assertArrayEquals(expectedFloats, actualFloats, 1e-5f);
    }

    @Benchmark
    public Object halvesUlps() {
        return assertThatBits(actualHalves, FloatFormat.BINARY16).isWithinUlps(expectedHalves, 2);
    }

    @Benchmark
    public Object halvesAbsolute() {
        return assertThatBits(actualHalves, FloatFormat.BINARY16).isCloseTo(expectedHalves, absolute(0.01));
    }

    @Benchmark
    public Object halvesAgainstFloats() {
        return assertThatBits(actualHalves, FloatFormat.BINARY16).isWithinUlps(expectedFloats, 3);
    }
}
