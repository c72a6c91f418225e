package dev.floatproof.junit;

import dev.floatproof.compare.PathRules;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Checks;
import dev.floatproof.internal.check.Options;
import dev.floatproof.internal.check.ValueChecks;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.report.Failures;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * {@link AssertFloats}' checks of structures, with path rules, views or a format. Immutable, so tests can share one:
 *
 * <pre>{@code
 * AssertFloats.under(paths().ignoring("**.id")).assertSameBits(expected, actual);
 * }</pre>
 */
public final class FloatAsserter {
    static final FloatAsserter PLAIN = new FloatAsserter(Options.NONE, () -> null);

    private final Options options;
    private final Supplier<@Nullable String> message;

    private FloatAsserter(Options options, Supplier<@Nullable String> message) {
        this.options = options;
        this.message = message;
    }

    /** Returns these checks with more path rules and views. */
    public FloatAsserter under(PathRules rules) {
        return new FloatAsserter(options.under(rules), message);
    }

    /** Returns these checks for values of a narrower format, as {@link AssertFloats#assertCloseInFormat} takes them. */
    public FloatAsserter inFormat(FloatFormat format) {
        return new FloatAsserter(options.inFormat(format), message);
    }

    /** Returns these checks with a message before each report. */
    public FloatAsserter withMessage(@Nullable String text) {
        return withMessage(() -> text);
    }

    /** Returns these checks with a message that is made only for a failure. */
    public FloatAsserter withMessage(Supplier<@Nullable String> text) {
        return new FloatAsserter(options, Objects.requireNonNull(text, "message is null"));
    }

    /** See {@link AssertFloats#assertClose(Object, Object, Tolerance)}. */
    public void assertClose(Object expected, @Nullable Object actual, Tolerance tolerance) {
        verify(Checks.closeTo(expected, tolerance), actual);
    }

    /** See {@link AssertFloats#assertClose(Object, Object)}. */
    public void assertClose(Object expected, @Nullable Object actual) {
        verify(Checks.closeTo(expected), actual);
    }

    /** See {@link AssertFloats#assertWithinUlps}. */
    public void assertWithinUlps(Object expected, @Nullable Object actual, long ulps) {
        assertClose(expected, actual, Tolerance.ulps(ulps));
    }

    /** See {@link AssertFloats#assertSameBits}. */
    public void assertSameBits(Object expected, @Nullable Object actual) {
        verify(Checks.sameBitsAs(expected), actual);
    }

    /** See {@link AssertFloats#assertCloseInAnyOrder}. */
    public void assertCloseInAnyOrder(Object expected, @Nullable Object actual, Tolerance tolerance) {
        verify(Checks.closeInAnyOrderTo(expected, tolerance), actual);
    }

    /** See {@link AssertFloats#assertCloseInNorm}. */
    public void assertCloseInNorm(Object expected, @Nullable Object actual, Tolerance tolerance) {
        verify(Checks.closeInNormTo(expected, tolerance), actual);
    }

    /** See {@link AssertFloats#assertAllFinite}. */
    public void assertAllFinite(@Nullable Object actual) {
        verify(ValueChecks.allFinite(), actual);
    }

    /** See {@link AssertFloats#assertNoSubnormals}. */
    public void assertNoSubnormals(@Nullable Object actual) {
        verify(ValueChecks.noSubnormals(), actual);
    }

    /** See {@link AssertFloats#assertExactlyRepresentable}. */
    public void assertExactlyRepresentable(FloatFormat format, @Nullable Object actual) {
        verify(ValueChecks.exactlyRepresentableIn(format), actual);
    }

    void verify(Check check, @Nullable Object actual) {
        boolean integer = (actual instanceof Integer || actual instanceof Long) && options.format() == null;
        Mismatch mismatch =
                check.with(options).against(integer ? (Object) Scalars.exactDouble((Number) actual, "actual") : actual);
        if (mismatch != null) {
            String text = message.get();
            throw Failures.of(mismatch, text == null || text.isBlank() ? "" : text + " ==> ");
        }
    }
}
