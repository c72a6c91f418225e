package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A function, its reference and the settings of a sweep. */
record Experiment(Meter meter, long samples, long seed, int threads, DoubleConsumer progress) {
    private static final long FAST_SAMPLES = 1_000_000;
    private static final long OWN_REFERENCE_SAMPLES = 20_000;
    private static final long SPECIAL_FUNCTION_SAMPLES = 4_000;

    static Experiment of(Subject subject, Oracle oracle) {
        return new Experiment(
                new Meter(subject, oracle),
                !oracle.isSlow()
                        ? FAST_SAMPLES
                        : oracle.builtIn() == null ? OWN_REFERENCE_SAMPLES : SPECIAL_FUNCTION_SAMPLES,
                1,
                1,
                share ->
                        System.err.printf(Locale.ROOT, "Floatproof: the accuracy sweep is %.1f%% done%n", 100 * share));
    }

    FloatFormat format() {
        return meter.subject().format();
    }

    Experiment with(Meter changed) {
        return new Experiment(changed, samples, seed, threads, progress);
    }

    Experiment excluding(Predicate<Arguments> inputs) {
        return with(new Meter(meter.subject().excluding(inputs), meter.oracle()));
    }

    /** Samples each argument from a range, given by its two ends in turn. */
    AccuracyResult sample(double... ends) {
        List<Range> ranges = IntStream.range(0, ends.length / 2)
                .mapToObj(index -> Range.within(format(), ends[2 * index], ends[2 * index + 1]))
                .toList();
        return run(new SampledInputs(ranges, samples, seed, meter.oracle().isSlow()));
    }

    AccuracyResult run(Inputs inputs) {
        ErrorsByRange columns = new Sweeper(this, inputs).sweep();
        if (columns.filled().isEmpty()) {
            throw new IllegalArgumentException("every input is excluded, so nothing would be measured");
        }
        if (!inputs.sampledRanges().isEmpty()) {
            new Search(meter, inputs.sampledRanges(), seed).around(columns);
        }
        if (meter.oracle().hasEstimates()) {
            columns.confirmWorst(meter);
        }
        return new AccuracyResult(this, inputs, columns);
    }
}
