package dev.floatproof.accuracy;

import java.util.Objects;
import java.util.function.DoubleConsumer;

/**
 * The settings of a measurement. Immutable. A long sweep reports progress, and throws a {@code CancellationException}
 * if its thread is interrupted. An exception from the function is a failure that names the input.
 *
 * @param <SELF> the type that settings return
 */
public abstract sealed class Sweep<SELF extends Sweep<SELF>> permits UnarySweep, BinarySweep, TernarySweep {
    private static final int MAX_THREADS = 1024;

    final Experiment experiment;

    Sweep(Experiment experiment) {
        this.experiment = experiment;
    }

    abstract SELF with(Experiment changed);

    /** Sets about how many inputs a sample has: by default a million, but 4,000 against the error and gamma functions and
     * 20,000 against a {@code BigDecimal} function of your own. */
    public SELF samples(long count) {
        if (count < 1 || count > 1L << 32) {
            throw new IllegalArgumentException("a sample has from 1 to 2^32 inputs, not " + count);
        }
        return with(new Experiment(
                experiment.meter(), count, experiment.seed(), experiment.threads(), experiment.progress()));
    }

    /** Sets the seed of a sample, which is otherwise 1. */
    public SELF seed(long seed) {
        return with(new Experiment(
                experiment.meter(), experiment.samples(), seed, experiment.threads(), experiment.progress()));
    }

    /** Calls the function and the reference from so many threads at once. By default only the caller's is used. */
    public SELF threads(int count) {
        if (count < 1 || count > MAX_THREADS) {
            throw new IllegalArgumentException("a sweep runs on 1 to " + MAX_THREADS + " threads, not " + count);
        }
        return with(new Experiment(
                experiment.meter(), experiment.samples(), experiment.seed(), count, experiment.progress()));
    }

    /** Gets the share done, from 0 to 1, after three seconds and then every ten. By default that goes to standard error. */
    public SELF onProgress(DoubleConsumer listener) {
        return with(new Experiment(
                experiment.meter(),
                experiment.samples(),
                experiment.seed(),
                experiment.threads(),
                Objects.requireNonNull(listener, "listener is null")));
    }
}
