package dev.floatproof.benchmarks;

import dev.floatproof.jqwik.FloatArbitraries;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.RandomGenerator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** One draw. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 1)
public class GeneratorBenchmark extends Measured {
    private final Random random = new Random(1);
    private final RandomGenerator<Double> any = FloatArbitraries.doubles().generator(1000);
    private final RandomGenerator<Double> range =
            FloatArbitraries.doubles().between(-1, 1).generator(1000);
    private final RandomGenerator<Double> stock = Arbitraries.doubles().generator(1000);
    private final RandomGenerator<Double> stockRange =
            Arbitraries.doubles().between(-1, 1).generator(1000);

    @Benchmark
    public Object any() {
        return any.next(random).value();
    }

    @Benchmark
    public Object anyPeer() {
        return stock.next(random).value();
    }

    @Benchmark
    public Object range() {
        return range.next(random).value();
    }

    @Benchmark
    public Object rangePeer() {
        return stockRange.next(random).value();
    }
}
