package dev.floatproof.accuracy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs every batch, on the caller's thread and on as many more as were asked for. */
final class Sweeper {
    private static final long FIRST_PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(3);
    private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final Experiment experiment;
    private final Inputs inputs;
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    Sweeper(Experiment experiment, Inputs inputs) {
        this.experiment = experiment;
        this.inputs = inputs;
    }

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw interrupted();
        }
    }

    ErrorsByRange sweep() {
        List<ErrorsByRange> shares = Stream.generate(() -> new ErrorsByRange(inputs.range()))
                .limit(experiment.threads())
                .toList();
        List<Thread> helpers = IntStream.range(1, shares.size())
                .mapToObj(worker -> new Thread(() -> work(worker, shares.get(worker)), "floatproof-sweep-" + worker))
                .toList();
        helpers.forEach(Thread::start);
        work(0, shares.getFirst());
        helpers.forEach(this::await);
        Throwable thrown = failure.get();
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
        shares.stream().skip(1).forEach(shares.getFirst()::addAll);
        return shares.getFirst();
    }

    /** Workers take every n-th batch, so a result does not depend on their timing. */
    private void work(int worker, ErrorsByRange columns) {
        try {
            long batches = inputs.batches();
            Batch room = new Batch(Inputs.MAX_BATCH);
            long due = System.nanoTime() + FIRST_PROGRESS_NANOS;
            Predicate<Arguments> exclusion = experiment.meter().subject().exclusion();
            boolean isSlow = experiment.meter().oracle().isSlow();
            for (long batch = worker, unclocked = 0;
                    batch < batches && failure.get() == null;
                    batch += experiment.threads()) {
                stopIfInterrupted();
                int filled = inputs.fill(batch, room);
                int count = exclusion == null ? filled : room.without(exclusion, filled);
                columns.excluded += filled - count;
                if (count > 0) {
                    ErrorStatistics errors = columns.at(room.xs[0]);
                    errors.cover(room.xs[0], room.xs[count - 1]);
                    experiment.meter().measure(room, count, errors);
                }
                // Reading the clock costs as much as a cheap function.
                if (worker == 0 && (isSlow || ++unclocked % 64 == 0) && System.nanoTime() - due > 0) {
                    due = System.nanoTime() + PROGRESS_NANOS;
                    experiment.progress().accept((double) batch / (double) batches);
                }
            }
        } catch (Throwable thrown) {
            failure.compareAndSet(null, thrown);
        }
    }

    /** No helper outlives the sweep, even an interrupted one. */
    private void await(Thread helper) {
        try {
            helper.join();
        } catch (InterruptedException interruption) {
            failure.compareAndSet(null, interrupted());
            await(helper);
            Thread.currentThread().interrupt();
        }
    }

    private static CancellationException interrupted() {
        return new CancellationException("the sweep was interrupted, so it has no result");
    }
}
