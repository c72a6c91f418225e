package dev.floatproof.assertj;

import dev.floatproof.internal.check.ReductionChecks;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Assertions on a {@code double[]}. Those inherited from AssertJ keep AssertJ's verdicts. */
public class DoubleArrayAssertion extends AbstractDoubleArrayAssertion<DoubleArrayAssertion, double[]> {
    /** Wraps an array. */
    public DoubleArrayAssertion(double @Nullable [] actual) {
        super(actual, DoubleArrayAssertion.class);
    }

    /**
     * Verifies that a function, such as a parallel sum, gives the same bits for these terms reversed, sorted and in 100
     * seeded shuffles. It gets a fresh copy each time. A failure shows two orders that differ.
     */
    public DoubleArrayAssertion reducesToSameBitsInAnyOrder(Function<double[], ? extends Number> reduction) {
        return reducesToSameBitsInAnyOrder(reduction, ReductionChecks.DEFAULT_SEED);
    }

    /** Like {@link #reducesToSameBitsInAnyOrder(Function)}, with other shuffles. */
    public DoubleArrayAssertion reducesToSameBitsInAnyOrder(Function<double[], ? extends Number> reduction, long seed) {
        return passes(ReductionChecks.sameBitsInAnyOrder(double[].class, reduction, seed));
    }
}
