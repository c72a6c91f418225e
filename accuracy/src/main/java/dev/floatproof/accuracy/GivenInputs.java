package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Grid;
import dev.floatproof.internal.report.Values;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Inputs that the user listed, in ascending order. */
final class GivenInputs implements Inputs {
    private final double[] x;
    private final double[] y;
    private final Range range;

    GivenInputs(FloatFormat format, double[] x, double @Nullable [] y) {
        if (x.length == 0) {
            throw new IllegalArgumentException("there are no inputs, so nothing would be measured");
        }
        if (y != null && y.length != x.length) {
            throw new IllegalArgumentException(
                    "there are " + x.length + " first arguments but " + y.length + " second ones");
        }
        int[] order = IntStream.range(0, x.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> x[i]))
                .mapToInt(Integer::intValue)
                .toArray();
        this.x = Arrays.stream(order).mapToDouble(i -> held(format, x[i])).toArray();
        this.y = Arrays.stream(order)
                .mapToDouble(i -> y == null ? Subject.NO_Y : held(format, y[i]))
                .toArray();
        double[] finite = Arrays.stream(this.x).filter(Double::isFinite).toArray();
        range = finite.length == 0 ? new Range(format, 0, 0) : new Range(format, finite[0], finite[finite.length - 1]);
    }

    @Override
    public long batches() {
        return x.length;
    }

    @Override
    public int fill(long batch, double[] xs, double[] ys) {
        xs[0] = x[(int) batch];
        ys[0] = y[(int) batch];
        return 1;
    }

    @Override
    public Range range() {
        return range;
    }

    @Override
    public String describe(long count) {
        return Values.count(count, "given input");
    }

    private static double held(FloatFormat format, double input) {
        if (!Grid.of(format).holds(input)) {
            throw new IllegalArgumentException(
                    "the input " + FloatValue.of(input) + " is not a float; write it with an f");
        }
        return input;
    }
}
