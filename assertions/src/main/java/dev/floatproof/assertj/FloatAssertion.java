package dev.floatproof.assertj;

import dev.floatproof.internal.check.Checks;
import dev.floatproof.internal.exact.Scalars;
import org.jspecify.annotations.Nullable;

/** Assertions on a {@code float}. Those inherited from AssertJ keep AssertJ's verdicts. */
public class FloatAssertion extends AbstractFloatAssertion<FloatAssertion, Float> {
    /** Wraps a primitive, which AssertJ's own methods compare with {@code ==}. */
    public FloatAssertion(float actual) {
        super(actual, FloatAssertion.class);
    }

    /** Wraps a box, which AssertJ's own methods compare with {@code equals}. */
    public FloatAssertion(@Nullable Float actual) {
        super(actual, FloatAssertion.class);
    }

    /** Verifies the raw bits, the sign of a zero and a NaN's payload included. */
    public FloatAssertion hasSameBitsAs(float expected) {
        return passes(Checks.sameBitsAs(expected));
    }

    /** Like {@link #hasSameBitsAs(float)}, and refuses null. */
    public FloatAssertion hasSameBitsAs(Float expected) {
        return passes(Checks.sameBitsAs(expected));
    }

    /** Like {@link #hasSameBitsAs(float)} for an integer's value, and refuses one that Java would have rounded. */
    public FloatAssertion hasSameBitsAs(long expected) {
        return hasSameBitsAs(Scalars.exactFloat(expected));
    }
}
