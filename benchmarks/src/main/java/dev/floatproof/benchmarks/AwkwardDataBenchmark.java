package dev.floatproof.benchmarks;

import static dev.floatproof.assertj.FloatAssertions.*;
import static dev.floatproof.compare.Tolerance.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.floatproof.compare.Tolerance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Data that the fast paths do not suit, at two sizes so that growth shows. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(2)
public class AwkwardDataBenchmark extends Measured {
    @Param({"100000", "1000000"})
    int size;

    @Param({
        "halfNaN",
        "fewInfinite",
        "subnormal",
        "halfZero",
        "atTheLimit",
        "boxed",
        "ragged",
        "points",
        "floatsAgainstDoubles",
        "pathRule"
    })
    String data = "";

    private Runnable assertion;
    private Runnable peer;

    @Setup
    public void fill() {
        double[] expected = Arrays.stream(gaussians(size))
                .map(x -> switch (data) {
                    case "halfNaN" -> x < 0 ? Double.NaN : x;
                    case "fewInfinite" -> x < -3 ? Double.NEGATIVE_INFINITY : x;
                    case "subnormal" -> x * 1e-310;
                    case "halfZero" -> Math.max(x, 0);
                    default -> x;
                })
                .toArray();
        double[] actual = Arrays.stream(expected)
                .map(x -> x == 0 || Double.isInfinite(x)
                        ? x
                        : data.equals("atTheLimit") ? x * (1 + 0.999e-9) : Math.nextUp(x))
                .toArray();
        assertion = comparing(actual, expected, relative(1e-9).orAbsolute(1e-12).orBothNaN());
        peer = () -> assertArrayEquals(expected, actual, 1e-8);
        switch (data) {
            case "subnormal" -> assertion = comparing(actual, expected, ulps(1));
            case "pathRule" ->
                assertion = () -> assertThatNumbersIn(actual).ignoring("[7]").isWithinUlps(expected, 1);
            case "boxed" ->
                useLists(
                        Arrays.stream(actual).boxed().toList(),
                        Arrays.stream(expected).boxed().toList());
            case "ragged" -> useRows(ragged(actual), ragged(expected));
            case "points" -> useRows(points(actual), points(expected));
            case "floatsAgainstDoubles" -> useFloats(floats(actual), expected);
            default -> {}
        }
    }

    @Benchmark
    public void compare() {
        assertion.run();
    }

    /** JUnit with a delta, in a loop where it has no method for the data. */
    @Benchmark
    public void comparePeer() {
        peer.run();
    }

    private void useLists(List<Double> actual, List<Double> expected) {
        assertion = comparing(actual, expected, ulps(1));
        peer = () -> {
            for (int i = 0; i < expected.size(); i++) {
                assertEquals(expected.get(i), actual.get(i), 1e-8);
            }
        };
    }

    private void useRows(double[][] actual, double[][] expected) {
        assertion = comparing(actual, expected, ulps(1));
        peer = () -> {
            for (int i = 0; i < expected.length; i++) {
                assertArrayEquals(expected[i], actual[i], 1e-8);
            }
        };
    }

    private void useFloats(float[] actual, double[] expected) {
        assertion = comparing(actual, expected, ulps(1));
        peer = () -> {
            for (int i = 0; i < expected.length; i++) {
                assertEquals(expected[i], actual[i], 1e-5);
            }
        };
    }

    private static Runnable comparing(Object actual, Object expected, Tolerance tolerance) {
        return () -> assertThatNumbersIn(actual).isCloseTo(expected, tolerance);
    }

    private static double[][] points(double[] values) {
        double[][] points = new double[values.length / 3][];
        Arrays.setAll(points, row -> Arrays.copyOfRange(values, 3 * row, 3 * row + 3));
        return points;
    }

    private static double[][] ragged(double[] values) {
        List<double[]> rows = new ArrayList<>();
        for (int from = 0, length = 1; from < values.length; from += length, length = length % 100 + 1) {
            rows.add(Arrays.copyOfRange(values, from, Math.min(from + length, values.length)));
        }
        return rows.toArray(double[][]::new);
    }
}
