package dev.floatproof.assertj;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Options;
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on one bit pattern of a format. An expected {@code short} or {@code byte} is a pattern too, and a float,
 * a double or a decimal is a number. An {@code int} or a {@code long} could be either, and is refused.
 */
public non-sealed class BitsAssertion extends AbstractAssert<BitsAssertion, Number>
        implements ScalarAssertions<BitsAssertion> {
    private Options options = Options.NONE;

    /** For AssertJ's soft proxies. Users call {@link FloatAssertions#assertThatBits(short, FloatFormat)}. */
    public BitsAssertion(Number actual) {
        super(actual, BitsAssertion.class);
    }

    /** Reads the pattern in this format from here on. */
    public BitsAssertion inFormat(FloatFormat format) {
        options = options.inFormat(format);
        return myself;
    }

    /** Verifies closeness to the value of another pattern. */
    public BitsAssertion isCloseTo(short expectedBits, Tolerance tolerance) {
        return isCloseTo(Short.valueOf(expectedBits), tolerance);
    }

    /** Verifies the ULP distance to another pattern. */
    public BitsAssertion isWithinUlps(short expectedBits, long ulps) {
        return isWithinUlps(Short.valueOf(expectedBits), ulps);
    }

    /** Verifies the raw bits, like {@link #hasBits(int)}. */
    public BitsAssertion hasSameBitsAs(short expectedBits) {
        return hasBits(expectedBits);
    }

    BitsAssertion passes(Check check) {
        CheckRunner.verify(info, actual, check.with(options));
        return myself;
    }
}
