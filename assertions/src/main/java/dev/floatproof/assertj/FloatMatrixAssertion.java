package dev.floatproof.assertj;

import dev.floatproof.compare.PathRules;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Options;
import org.jspecify.annotations.Nullable;

/** Assertions on a {@code float[][]}, which may be ragged. Those inherited from AssertJ keep AssertJ's verdicts. */
public non-sealed class FloatMatrixAssertion extends AbstractFloatMatrixAssertion<FloatMatrixAssertion, float[][]>
        implements StructureAssertions<FloatMatrixAssertion> {
    private Options options = Options.NONE;

    /** Wraps a matrix. */
    public FloatMatrixAssertion(float @Nullable [][] actual) {
        super(actual);
    }

    /** Treats the actual as values of a narrower format from here on: ULPs count there, and any other value fails. */
    public FloatMatrixAssertion inFormat(FloatFormat format) {
        options = options.inFormat(format);
        return this;
    }

    /** Applies path rules and views to the checks that follow. */
    public FloatMatrixAssertion under(PathRules rules) {
        options = options.under(rules);
        return this;
    }

    FloatMatrixAssertion passes(Check check) {
        CheckRunner.verify(info, actual, check.with(options));
        return this;
    }
}
