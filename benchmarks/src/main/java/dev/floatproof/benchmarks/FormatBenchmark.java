package dev.floatproof.benchmarks;

import dev.floatproof.explain.Explanation;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** Conversions of doubles of up to 17 digits, from about 1e-10 to 1e10. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 1)
public class FormatBenchmark extends Measured {
    private final double[] values = Arrays.stream(gaussians(1024))
            .map(x -> Math.copySign(Math.exp(8 * x), Math.sin(99 * x)))
            .toArray();
    private final List<String> texts =
            Arrays.stream(values).mapToObj(Double::toString).toList();
    private int index;

    @Benchmark
    public Object parse() {
        return FloatFormat.BINARY64.parse(texts.get(next()));
    }

    @Benchmark
    public double parsePeer() {
        return Double.parseDouble(texts.get(next()));
    }

    @Benchmark
    public Object print() {
        return FloatValue.of(values[next()]).toString();
    }

    @Benchmark
    public Object printPeer() {
        return Double.toString(values[next()]);
    }

    @Benchmark
    public Object roundToHalf() {
        return FloatFormat.BINARY16.round(values[next()]);
    }

    @Benchmark
    public Object explain() {
        return Explanation.of(texts.get(next()), FloatFormat.BINARY32).toString();
    }

    private int next() {
        return index++ & (values.length - 1);
    }
}
