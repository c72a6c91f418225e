package dev.floatproof.assertj;

import dev.floatproof.compare.PathRules;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Options;
import java.util.function.Function;
import org.assertj.core.api.AbstractAssert;
import org.jspecify.annotations.Nullable;

/**
 * Assertions on the numbers inside anything: arrays, lists, sets, maps, optionals, buffers, records and plain objects,
 * nested freely. Floats and doubles use the tolerance, and every other value must be equal. What cannot be read is an
 * {@link IllegalArgumentException}. Rules and a format apply to the checks that follow them, in whatever order they come.
 */
public non-sealed class NumbersAssertion extends AbstractAssert<NumbersAssertion, Object>
        implements StructureAssertions<NumbersAssertion> {
    private Options options = Options.NONE;

    /** For AssertJ's soft proxies. Users call {@link FloatAssertions#assertThatNumbersIn}. */
    public NumbersAssertion(@Nullable Object actual) {
        super(actual, NumbersAssertion.class);
    }

    /** Leaves these paths out. See {@link PathRules#ignoring}. */
    public NumbersAssertion ignoring(String... ignored) {
        return under(PathRules.paths().ignoring(ignored));
    }

    /** Uses another tolerance under a path. See {@link PathRules#withToleranceAt}. */
    public NumbersAssertion withToleranceAt(String path, Tolerance tolerance) {
        return under(PathRules.paths().withToleranceAt(path, tolerance));
    }

    /** Replaces each instance of a type with what a function makes of it. See {@link PathRules#viewing}. */
    public <T> NumbersAssertion viewing(Class<T> type, Function<? super T, ?> view) {
        return under(PathRules.paths().viewing(type, view));
    }

    /** Adds path rules and views that several tests share. */
    public NumbersAssertion under(PathRules rules) {
        options = options.under(rules);
        return myself;
    }

    /** Treats the actual's floats as values of a narrower format: ULPs count there, and any other value fails. */
    public NumbersAssertion inFormat(FloatFormat format) {
        options = options.inFormat(format);
        return myself;
    }

    NumbersAssertion passes(Check check) {
        CheckRunner.verify(info, actual, check.with(options));
        return myself;
    }
}
