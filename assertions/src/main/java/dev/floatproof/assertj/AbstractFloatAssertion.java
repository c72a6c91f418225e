package dev.floatproof.assertj;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Options;
import org.assertj.core.api.AbstractFloatAssert;
import org.jspecify.annotations.Nullable;

/**
 * Joins AssertJ's assertions on a {@code float} to Floatproof's.
 *
 * @param <SELF> the type that fluent methods return
 * @param <ACTUAL> the actual's type, which AssertJ's soft {@code asInstanceOf} reads from this position
 */
public abstract non-sealed class AbstractFloatAssertion<SELF extends AbstractFloatAssertion<SELF, ACTUAL>, ACTUAL>
        extends AbstractFloatAssert<SELF> implements ScalarAssertions<SELF> {
    private Options options = Options.NONE;

    AbstractFloatAssertion(float actual, Class<?> selfType) {
        super(actual, selfType);
    }

    AbstractFloatAssertion(@Nullable Float actual, Class<?> selfType) {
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
