package dev.floatproof.benchmarks.bugs;

import java.util.function.ToDoubleFunction;

/**
 * A buggy function, its fixed twin, and what must hold of either.
 *
 * @param arity the number of separate arguments, or {@link #ARRAY}
 */
record Bug(
        String name,
        int arity,
        ToDoubleFunction<double[]> buggy,
        ToDoubleFunction<double[]> fixed,
        Specification specification) {
    static final int ARRAY = 0;

    /** True also for inputs outside the function's contract. */
    interface Specification {
        boolean holds(double[] inputs, double result);
    }
}
