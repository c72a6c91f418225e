package dev.floatproof.benchmarks;

import dev.floatproof.format.FloatFormat;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The settings that the benchmarks share. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public abstract class Measured {
    static double[] gaussians(int size) {
        Random random = new Random(1);
        return DoubleStream.generate(random::nextGaussian).limit(size).toArray();
    }

    /** Moves each number 0 to 2 ULPs of a format, after rounding it to that. */
    static double[] nudged(double[] values, FloatFormat format) {
        Random random = new Random(2);
        return Arrays.stream(values)
                .map(value -> format.fromBits(format.round(value).bits().add(BigInteger.valueOf(random.nextInt(3))))
                        .doubleValue())
                .toArray();
    }

    static float[] floats(double[] values) {
        float[] floats = new float[values.length];
        IntStream.range(0, values.length).forEach(i -> floats[i] = (float) values[i]);
        return floats;
    }

    static short[] halves(double[] values) {
        short[] halves = new short[values.length];
        IntStream.range(0, values.length)
                .forEach(i ->
                        halves[i] = FloatFormat.BINARY16.round(values[i]).bits().shortValue());
        return halves;
    }

    static AssertionError failureOf(Runnable assertion) {
        try {
            assertion.run();
        } catch (AssertionError failure) {
            return failure;
        }
        throw new IllegalStateException("the assertion was meant to fail");
    }
}
