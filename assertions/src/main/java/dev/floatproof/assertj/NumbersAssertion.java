package dev.floatproof.assertj;

import dev.floatproof.compare.PathRules;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.check.Check;
import org.assertj.core.api.AbstractAssert;
import org.jspecify.annotations.Nullable;

/**
 * Assertions on the numbers inside anything: arrays, lists, sets, maps, optionals, buffers, records and plain objects,
 * nested freely. Floats and doubles use the tolerance, and every other value must be equal. Sets are paired in any
 * order, and map keys by {@code equals}. What cannot be read is an {@link IllegalArgumentException}.
 */
public class NumbersAssertion extends AbstractAssert<NumbersAssertion, Object>
        implements StructureAssertions<NumbersAssertion> {
    private PathRules paths = PathRules.paths();

    /** For AssertJ's soft proxies. Users call {@link FloatAssertions#assertThatNumbersIn}. */
    public NumbersAssertion(@Nullable Object actual) {
        super(actual, NumbersAssertion.class);
    }

    /** Leaves these paths out of the comparisons that follow. See {@link PathRules}. */
    public NumbersAssertion ignoring(String... ignored) {
        paths = paths.ignoring(ignored);
        return myself;
    }

    /** Uses another tolerance under a path in the comparisons that follow. See {@link PathRules}. */
    public NumbersAssertion withToleranceAt(String path, Tolerance tolerance) {
        paths = paths.withToleranceAt(path, tolerance);
        return myself;
    }

    @Override
    @SuppressWarnings("exports")
    public NumbersAssertion passes(Check check) {
        Verdicts.verify(info, actual, null, check.under(paths));
        return myself;
    }
}
