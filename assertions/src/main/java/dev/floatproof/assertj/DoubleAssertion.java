package dev.floatproof.assertj;

import dev.floatproof.internal.check.Checks;
import dev.floatproof.internal.exact.Scalars;
import org.jspecify.annotations.Nullable;

/** Assertions on a {@code double}. Those inherited from AssertJ keep AssertJ's verdicts. */
public class DoubleAssertion extends AbstractDoubleAssertion<DoubleAssertion, Double> {
    /** Wraps a primitive, which AssertJ's own methods compare with {@code ==}. */
    public DoubleAssertion(double actual) {
        super(actual, DoubleAssertion.class);
    }

    /** Wraps a box, which AssertJ's own methods compare with {@code equals}. */
    public DoubleAssertion(@Nullable Double actual) {
        super(actual, DoubleAssertion.class);
    }

    /** Verifies the raw bits, the sign of a zero and a NaN's payload included. */
    public DoubleAssertion hasSameBitsAs(double expected) {
        return passes(Checks.sameBitsAs(expected));
    }

    /** Like {@link #hasSameBitsAs(double)}, and refuses null. */
    public DoubleAssertion hasSameBitsAs(Double expected) {
        return passes(Checks.sameBitsAs(expected));
    }

    /** Like {@link #hasSameBitsAs(double)} for an integer's value, and refuses one that Java would have rounded. */
    public DoubleAssertion hasSameBitsAs(long expected) {
        return hasSameBitsAs(Scalars.exactDouble(expected));
    }
}
