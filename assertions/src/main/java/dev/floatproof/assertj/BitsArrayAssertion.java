package dev.floatproof.assertj;

import dev.floatproof.compare.PathRules;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Options;
import org.assertj.core.api.AbstractAssert;
import org.jspecify.annotations.Nullable;

/** Assertions on an array of bit patterns. The expected array may hold patterns, floats or doubles. */
public non-sealed class BitsArrayAssertion extends AbstractAssert<BitsArrayAssertion, Object>
        implements StructureAssertions<BitsArrayAssertion> {
    private Options options = Options.NONE;

    /** For AssertJ's soft proxies. Users call {@link FloatAssertions#assertThatBits(short[], FloatFormat)}. */
    public BitsArrayAssertion(@Nullable Object actual) {
        super(actual, BitsArrayAssertion.class);
    }

    /** Reads the patterns in this format from here on. */
    public BitsArrayAssertion inFormat(FloatFormat format) {
        options = options.inFormat(format);
        return myself;
    }

    /** Applies path rules and views to the checks that follow. */
    public BitsArrayAssertion under(PathRules rules) {
        options = options.under(rules);
        return myself;
    }

    BitsArrayAssertion passes(Check check) {
        CheckRunner.verify(info, actual, check.with(options));
        return myself;
    }
}
