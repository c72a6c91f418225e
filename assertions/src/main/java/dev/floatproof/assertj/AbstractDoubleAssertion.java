package dev.floatproof.assertj;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Options;
import org.assertj.core.api.AbstractDoubleAssert;
import org.jspecify.annotations.Nullable;

/**
 * Joins AssertJ's assertions on a {@code double} to Floatproof's.
 *
 * @param <SELF> the type that fluent methods return
 * @param <ACTUAL> the actual's type, which AssertJ's soft {@code asInstanceOf} reads from this position
 */
public abstract non-sealed class AbstractDoubleAssertion<SELF extends AbstractDoubleAssertion<SELF, ACTUAL>, ACTUAL>
        extends AbstractDoubleAssert<SELF> implements ScalarAssertions<SELF> {
    private Options options = Options.NONE;

    AbstractDoubleAssertion(double actual, Class<?> selfType) {
        super(actual, selfType);
    }

    AbstractDoubleAssertion(@Nullable Double actual, Class<?> selfType) {
        super(actual, selfType);
    }

    /** Treats the actual as a value of a narrower format from here on: ULPs count there, and any other value fails. */
    public SELF inFormat(FloatFormat format) {
        options = options.inFormat(format);
        return myself;
    }

    SELF passes(Check check) {
        CheckRunner.verify(info, actual, check.with(options));
        return myself;
    }
}
