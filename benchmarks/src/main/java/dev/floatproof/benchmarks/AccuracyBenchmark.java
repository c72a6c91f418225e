package dev.floatproof.benchmarks;

import dev.floatproof.accuracy.Accuracy;
import dev.floatproof.accuracy.Reference;
import dev.floatproof.accuracy.UnarySweep;
import dev.floatproof.compare.ExactSum;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** Sweeps of the 2^23 floats in [1, 2), a double sweep at its default size, and the exact sum of a million doubles. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class AccuracyBenchmark extends Measured {
    private final double[] terms = gaussians(1_000_000);
    private final UnarySweep floats =
            Accuracy.ofFloat(AccuracyBenchmark::sigmoid).against(AccuracyBenchmark::realSigmoid);

    private static float sigmoid(float x) {
        return 1 / (1 + (float) Math.exp(-x));
    }

    private static double realSigmoid(double x) {
        return 1 / (1 + Math.exp(-x));
    }

    @Benchmark
    public Object floatSweep() {
        return floats.overEveryFloat(1, Math.nextDown(2f));
    }

    @Benchmark
    public Object floatSweepOnTwoThreads() {
        return floats.threads(2).overEveryFloat(1, Math.nextDown(2f));
    }

    @Benchmark
    public double floatSweepPeer() {
        double sum = 0;
        for (int bits = Float.floatToRawIntBits(1); bits < Float.floatToRawIntBits(2); bits++) {
            float x = Float.intBitsToFloat(bits);
            sum += sigmoid(x) - realSigmoid(x);
        }
        return sum;
    }

    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public Object doubleSweep() {
        return Accuracy.of(StrictMath::exp).against(Reference.EXP).over(-700, 700);
    }

    @Benchmark
    public Object exactSum() {
        return ExactSum.of(terms);
    }

    @Benchmark
    public Object exactSumPeer() {
        return Arrays.stream(terms).mapToObj(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
