package dev.floatproof.benchmarks;

import static dev.floatproof.assertj.FloatAssertions.*;
import static dev.floatproof.compare.Tolerance.*;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Data that the fast paths do not suit, at two sizes so that growth shows. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class AwkwardDataBenchmark extends Measured {
    @Param({"100000", "1000000"})
    int size;

    @Param({
        "halfNaN",
        "subnormal",
        "halfZero",
        "atTheLimit",
        "boxed",
        "ragged",
        "floatsAgainstDoubles",
        "inFormat",
        "sameBits",
        "allFinite",
        "norm",
        "anyOrder",
        "allWrong"
    })
    String data = "";

    private Runnable assertion;

    @Setup
    public void fill() {
        double[] plain = gaussians(size);
        double[] expected = Arrays.stream(plain)
                .map(x -> switch (data) {
                    case "halfNaN" -> x < 0 ? Double.NaN : x;
                    case "subnormal" -> x * 1e-310;
                    case "halfZero" -> Math.max(x, 0);
                    default -> x;
                })
                .toArray();
        double[] actual = Arrays.stream(expected)
                .map(x -> x == 0 ? x : data.equals("atTheLimit") ? x * (1 + 0.999e-9) : Math.nextUp(x))
                .toArray();
        assertion = switch (data) {
            case "boxed" ->
                comparing(
                        Arrays.stream(actual).boxed().toList(),
                        Arrays.stream(expected).boxed().toList(),
                        ulps(1));
            case "ragged" -> comparing(ragged(actual), ragged(expected), ulps(1));
            case "floatsAgainstDoubles" -> comparing(floats(actual), expected, ulps(1));
            case "subnormal" -> comparing(actual, expected, ulps(1));
            case "inFormat" -> {
                float[] narrow = floats(nudged(expected, FloatFormat.BFLOAT16));
                yield () -> assertThat(narrow).inFormat(FloatFormat.BFLOAT16).isWithinUlps(expected, 3);
            }
            case "sameBits" -> () -> assertThat(plain).hasSameBitsAs(expected);
            case "allFinite" -> () -> assertThat(actual).isAllFinite();
            case "norm" -> () -> assertThat(actual).isCloseInNormTo(expected, relative(1e-14));
            case "anyOrder" -> () -> assertThat(actual).isCloseInAnyOrderTo(expected, ulps(1));
            case "allWrong" -> () -> failureOf(comparing(actual, expected, ulps(0)));
            default ->
                comparing(actual, expected, relative(1e-9).orAbsolute(1e-12).orBothNaN());
        };
    }

    @Benchmark
    public void compare() {
        assertion.run();
    }

    private static Runnable comparing(Object actual, Object expected, Tolerance tolerance) {
        return () -> assertThatNumbersIn(actual).isCloseTo(expected, tolerance);
    }

    private static double[][] ragged(double[] values) {
        List<double[]> rows = new ArrayList<>();
        for (int from = 0, length = 1; from < values.length; from += length, length = length % 100 + 1) {
            rows.add(Arrays.copyOfRange(values, from, Math.min(from + length, values.length)));
        }
        return rows.toArray(double[][]::new);
    }
}
