package dev.floatproof.junit.read;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.opentest4j.ValueWrapper;

/** Bounds the time spent on a user's objects. Their methods may never return, so they are called on another thread. */
final class TimeLimit {
    private static final long MILLIS = 80;

    static {
        // Loading the classes takes about as long as the limit, and must not count against the first failure.
        List<Double> sample = List.of(1.0, 2.0);
        if (Evidence.isUnchanged(ValueWrapper.create(sample))) {
            Finding.between(Set.of(Map.entry("", sample)), Set.of(Map.entry("", List.of(1.0, 3.0))))
                    .ifPresent(Finding::text);
        }
    }

    private TimeLimit() {}

    /** Returns nothing if the work throws, or does not end in time. */
    static <T> Optional<T> run(Callable<Optional<T>> work) {
        FutureTask<Optional<T>> task = new FutureTask<>(work);
        Thread thread = new Thread(task, "floatproof-explainer");
        thread.setDaemon(true);
        thread.start();
        boolean interrupted = Thread.interrupted();
        try {
            return task.get(MILLIS, TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException unexplained) {
            return Optional.empty();
        } catch (InterruptedException again) {
            interrupted = true;
            return Optional.empty();
        } finally {
            task.cancel(true);
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
