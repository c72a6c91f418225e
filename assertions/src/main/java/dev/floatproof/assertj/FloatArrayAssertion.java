package dev.floatproof.assertj;

import dev.floatproof.internal.check.ReductionChecks;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Assertions on a {@code float[]}. Those inherited from AssertJ keep AssertJ's verdicts. */
public class FloatArrayAssertion extends AbstractFloatArrayAssertion<FloatArrayAssertion, float[]> {
    /** Wraps an array. */
    public FloatArrayAssertion(float @Nullable [] actual) {
        super(actual, FloatArrayAssertion.class);
    }

    /**
     * Verifies that a function, such as a parallel sum, gives the same bits for these terms reversed, sorted and in 100
     * seeded shuffles. It gets a fresh copy each time. A failure shows two orders that differ.
     */
    public FloatArrayAssertion reducesToSameBitsInAnyOrder(Function<float[], ? extends Number> reduction) {
        return reducesToSameBitsInAnyOrder(reduction, ReductionChecks.DEFAULT_SEED);
    }

    /** Like {@link #reducesToSameBitsInAnyOrder(Function)}, with other shuffles. */
    public FloatArrayAssertion reducesToSameBitsInAnyOrder(Function<float[], ? extends Number> reduction, long seed) {
        return passes(ReductionChecks.sameBitsInAnyOrder(float[].class, reduction, seed));
    }
}
