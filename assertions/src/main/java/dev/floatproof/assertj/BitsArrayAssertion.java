package dev.floatproof.assertj;

import dev.floatproof.compare.check.Check;
import dev.floatproof.format.FloatFormat;
import java.util.Objects;
import org.assertj.core.api.AbstractAssert;
import org.jspecify.annotations.Nullable;

/** Assertions on an array of bit patterns. The expected array may hold patterns, floats or doubles. */
public class BitsArrayAssertion extends AbstractAssert<BitsArrayAssertion, Object>
        implements ArrayAssertions<BitsArrayAssertion> {
    private @Nullable FloatFormat format;

    /** For AssertJ's soft proxies. Users call {@link FloatAssertions#assertThatBits(short[], FloatFormat)}. */
    public BitsArrayAssertion(@Nullable Object actual) {
        super(actual, BitsArrayAssertion.class);
    }

    /** Reads the patterns in this format from here on. */
    public BitsArrayAssertion inFormat(FloatFormat format) {
        this.format = Objects.requireNonNull(format, "format is null");
        return myself;
    }

    @Override
    @SuppressWarnings("exports")
    public BitsArrayAssertion passes(Check check) {
        Verdicts.verify(info, actual, format, check);
        return myself;
    }
}
