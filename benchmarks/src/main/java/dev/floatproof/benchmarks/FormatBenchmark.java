package dev.floatproof.benchmarks;

import dev.floatproof.explain.Explanation;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** Conversions of one everyday number. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class FormatBenchmark extends Measured {
    private String text = "0.30000000000000004";
    private double value = 0.1 + 0.2;

    @Benchmark
    public Object parse() {
        return FloatFormat.BINARY64.parse(text);
    }

    @Benchmark
    public double parsePeer() {
        return Double.parseDouble(text);
    }

    @Benchmark
    public Object print() {
        return FloatValue.of(value).toString();
    }

    @Benchmark
    public Object printPeer() {
        return Double.toString(value);
    }

    @Benchmark
    public Object roundToHalf() {
        return FloatFormat.BINARY16.round(value);
    }

    @Benchmark
    public Object explain() {
        return Explanation.of(text, FloatFormat.BINARY32).toString();
    }
}
