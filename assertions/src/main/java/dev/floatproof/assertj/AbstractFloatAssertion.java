package dev.floatproof.assertj;

import dev.floatproof.compare.check.Check;
import dev.floatproof.format.FloatFormat;
import java.util.Objects;
import org.assertj.core.api.AbstractFloatAssert;
import org.jspecify.annotations.Nullable;

/**
 * Joins AssertJ's assertions on a {@code float} to Floatproof's.
 *
 * @param <SELF> the type that fluent methods return
 * @param <ACTUAL> the actual's type, which AssertJ's soft {@code asInstanceOf} reads from this position
 */
public abstract class AbstractFloatAssertion<SELF extends AbstractFloatAssertion<SELF, ACTUAL>, ACTUAL>
        extends AbstractFloatAssert<SELF> implements ScalarAssertions<SELF> {
    private @Nullable FloatFormat format;

    AbstractFloatAssertion(float actual, Class<?> selfType) {
        super(actual, selfType);
    }

    AbstractFloatAssertion(@Nullable Float actual, Class<?> selfType) {
        super(actual, selfType);
    }

    /** Treats the actual as a value of a narrower format from here on: ULPs count there, and any other value fails. */
    public SELF inFormat(FloatFormat format) {
        this.format = Objects.requireNonNull(format, "format is null");
        return myself;
    }

    @Override
    @SuppressWarnings("exports")
    public SELF passes(Check check) {
        Verdicts.verify(info, actual, format, check);
        return myself;
    }
}
