package dev.floatproof.benchmarks.bugs;

import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * A property that some inputs break.
 *
 * @param arity the number of separate arguments, or {@link Bug#ARRAY}
 */
record Quarry(String name, int arity, Predicate<double[]> holds) {
    static Quarry of(Bug bug, ToDoubleFunction<double[]> function) {
        return new Quarry(
                bug.name(), bug.arity(), inputs -> bug.specification().holds(inputs, function.applyAsDouble(inputs)));
    }
}
