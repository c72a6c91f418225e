package dev.floatproof.assertj;

import dev.floatproof.compare.PathRules;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Options;
import org.assertj.core.api.AbstractDoubleArrayAssert;
import org.jspecify.annotations.Nullable;

/**
 * Joins AssertJ's assertions on a {@code double[]} to Floatproof's.
 *
 * @param <SELF> the type that fluent methods return
 * @param <ACTUAL> the actual's type, which AssertJ's soft {@code asInstanceOf} reads from this position
 */
public abstract non-sealed class AbstractDoubleArrayAssertion<
                SELF extends AbstractDoubleArrayAssertion<SELF, ACTUAL>, ACTUAL>
        extends AbstractDoubleArrayAssert<SELF> implements StructureAssertions<SELF> {
    private Options options = Options.NONE;

    AbstractDoubleArrayAssertion(double @Nullable [] actual, Class<?> selfType) {
        super(actual, selfType);
    }

    /** Treats the actual as values of a narrower format from here on: ULPs count there, and any other value fails. */
    public SELF inFormat(FloatFormat format) {
        options = options.inFormat(format);
        return myself;
    }

    /** Applies path rules and views to the checks that follow. */
    public SELF under(PathRules rules) {
        options = options.under(rules);
        return myself;
    }

    SELF passes(Check check) {
        CheckRunner.verify(info, actual, check.with(options));
        return myself;
    }
}
