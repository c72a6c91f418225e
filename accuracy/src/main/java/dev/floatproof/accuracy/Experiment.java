package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import java.util.function.DoubleConsumer;

/** A function, its reference and the settings of a sweep. */
record Experiment(Meter meter, long samples, long seed, int threads, DoubleConsumer progress) {
    private static final long EXACT_SAMPLES = 20_000;
    private static final long ESTIMATED_SAMPLES = 1_000_000;

    static Experiment of(Subject subject, Oracle oracle) {
        return new Experiment(
                new Meter(subject, oracle),
                oracle.estimate() == null ? EXACT_SAMPLES : ESTIMATED_SAMPLES,
                1,
                1,
                share -> System.err.println("Floatproof: the accuracy sweep is " + (int) (100 * share) + "% done"));
    }

    FloatFormat format() {
        return meter.subject().format();
    }

    AccuracyResult run(Inputs inputs) {
        Columns columns = new Sweeper(this, inputs).sweep();
        if (!inputs.sampledRanges().isEmpty()) {
            new Search(meter, inputs.sampledRanges(), seed).around(columns);
        }
        return new AccuracyResult(meter, inputs, columns);
    }
}
