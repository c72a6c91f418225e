package dev.floatproof.benchmarks;

import static dev.floatproof.assertj.FloatAssertions.assertThat;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.compare.Tolerance.ulps;

import dev.floatproof.format.FloatFormat;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The checks of arrays that have no peer, at two sizes so that growth shows. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class OtherChecksBenchmark extends Measured {
    @Param({"1000000", "10000000"})
    int size;

    @Param({"inFormat", "sameBits", "allFinite", "norm", "anyOrder", "sumBound", "allWrong"})
    String check = "";

    private Runnable assertion;

    @Setup
    public void fill() {
        double[] expected = gaussians(size);
        double[] actual = Arrays.stream(expected).map(Math::nextUp).toArray();
        assertion = switch (check) {
            case "inFormat" -> {
                float[] narrow = floats(nudged(expected, FloatFormat.BFLOAT16));
                yield () -> assertThat(narrow).inFormat(FloatFormat.BFLOAT16).isWithinUlps(expected, 3);
            }
            case "sameBits" -> {
                double[] copy = expected.clone();
                yield () -> assertThat(copy).hasSameBitsAs(expected);
            }
            case "allFinite" -> () -> assertThat(actual).isAllFinite();
            case "norm" -> () -> assertThat(actual).isCloseInNormTo(expected, relative(1e-14));
            case "anyOrder" -> {
                double[] reversed = IntStream.range(0, size)
                        .mapToDouble(i -> actual[size - 1 - i])
                        .toArray();
                yield () -> assertThat(reversed).isCloseInAnyOrderTo(expected, ulps(1));
            }
            case "sumBound" -> {
                double sum = Arrays.stream(expected).sum();
                yield () -> assertThat(sum).isCloseToSumOf(expected);
            }
            default -> () -> failureOf(() -> assertThat(actual).isWithinUlps(expected, 0));
        };
    }

    @Benchmark
    public void compare() {
        assertion.run();
    }
}
