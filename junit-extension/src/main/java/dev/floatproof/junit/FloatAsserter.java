package dev.floatproof.junit;

import dev.floatproof.compare.PathRules;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Checks;
import dev.floatproof.internal.check.Options;
import dev.floatproof.internal.check.ReductionChecks;
import dev.floatproof.internal.check.ValueChecks;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.report.Failures;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * {@link AssertFloats}' checks with path rules, views, a format or a message. Immutable, so tests can share one:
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

    /** Asserts that every number is close to the expected one at its place, and that all other values are equal. */
    public void assertClose(Object expected, @Nullable Object actual, Tolerance tolerance) {
        verify(Checks.closeTo(expected, tolerance), actual);
    }

    /** Uses {@link Tolerance#defaultFor} each number's format, which is relative only. */
    public void assertClose(Object expected, @Nullable Object actual) {
        verify(Checks.closeTo(expected), actual);
    }

    /** Asserts that every number is at most so many steps from the expected one. */
    public void assertWithinUlps(Object expected, @Nullable Object actual, long ulps) {
        verify(Checks.closeTo(expected, Tolerance.ulps(ulps)), actual);
    }

    /** Asserts that the tolerance separates two numbers. NaN fails. */
    public void assertNotClose(Number expected, @Nullable Number actual, Tolerance tolerance) {
        verify(Checks.notCloseTo(expected, tolerance), actual);
    }

    /** Asserts that more than so many steps lie between two numbers. NaN fails. */
    public void assertNotWithinUlps(Number expected, @Nullable Number actual, long ulps) {
        verify(Checks.notCloseTo(expected, Tolerance.ulps(ulps)), actual);
    }

    /** Asserts closeness to the expected value or to its negation. One sign serves every number. */
    public void assertCloseUpToSign(Object expected, @Nullable Object actual, Tolerance tolerance) {
        verify(Checks.closeUpToSignTo(expected, tolerance), actual);
    }

    /** Asserts that the outermost elements can be paired one to one so that each pair is close. */
    public void assertCloseInAnyOrder(Object expected, @Nullable Object actual, Tolerance tolerance) {
        verify(Checks.closeInAnyOrderTo(expected, tolerance), actual);
    }

    /** Asserts {@code ||a - e|| <= r * max(||a||, ||e||)} in the 2-norm, taken over all the floats. */
    public void assertCloseInNorm(Object expected, @Nullable Object actual, Tolerance tolerance) {
        verify(Checks.closeInNormTo(expected, tolerance), actual);
    }

    /** Asserts the same widths and raw bits, the signs of zeros and NaN payloads included. */
    public void assertSameBits(Object expected, @Nullable Object actual) {
        verify(Checks.sameBitsAs(expected), actual);
    }

    /** Asserts the raw bits of a format of at most 32 bits. A double is refused, since an {@code int} would sign-extend. */
    public void assertHasBits(int bits, @Nullable Number actual) {
        verify(ValueChecks.bits(bits), actual);
    }

    /** Asserts the raw bits. */
    public void assertHasBits(long bits, @Nullable Number actual) {
        verify(ValueChecks.bits(bits), actual);
    }

    /** Asserts that a number is -0.0. */
    public void assertNegativeZero(@Nullable Number actual) {
        verify(ValueChecks.zero(true), actual);
    }

    /** Asserts that a number is +0.0. */
    public void assertPositiveZero(@Nullable Number actual) {
        verify(ValueChecks.zero(false), actual);
    }

    /** Asserts that a number is nonzero and below the smallest normal one in magnitude. */
    public void assertSubnormal(@Nullable Number actual) {
        verify(ValueChecks.ofClass(FloatClass.SUBNORMAL), actual);
    }

    /** Asserts that a number is finite, and neither zero nor subnormal. */
    public void assertNormal(@Nullable Number actual) {
        verify(ValueChecks.ofClass(FloatClass.NORMAL), actual);
    }

    /** Asserts a NaN with its quiet bit set. */
    public void assertQuietNaN(@Nullable Number actual) {
        verify(ValueChecks.ofClass(FloatClass.QUIET_NAN), actual);
    }

    /** Asserts a NaN with its quiet bit clear. */
    public void assertSignalingNaN(@Nullable Number actual) {
        verify(ValueChecks.ofClass(FloatClass.SIGNALING_NAN), actual);
    }

    /** Asserts a NaN whose fraction, less the quiet bit, is this. */
    public void assertNaNPayload(long payload, @Nullable Number actual) {
        verify(ValueChecks.nanPayload(payload), actual);
    }

    /** Asserts that no float is an infinity or a NaN. */
    public void assertAllFinite(@Nullable Object actual) {
        verify(ValueChecks.allFinite(), actual);
    }

    /** Asserts that no float is subnormal. */
    public void assertNoSubnormals(@Nullable Object actual) {
        verify(ValueChecks.noSubnormals(), actual);
    }

    /** Asserts that a format holds every float with no rounding. */
    public void assertExactlyRepresentable(FloatFormat format, @Nullable Object actual) {
        verify(ValueChecks.exactlyRepresentableIn(format), actual);
    }

    /** Asserts that a number is the nearest of its format to a real number. */
    public void assertCorrectlyRounded(BigDecimal exactValue, @Nullable Number actual) {
        verify(ValueChecks.correctlyRounded(exactValue), actual);
    }

    /** Asserts that a number is within the rounding bound of the sum of a vector. */
    public void assertCloseToSumOf(Object terms, @Nullable Number actual) {
        verify(ReductionChecks.closeToSumOf(terms), actual);
    }

    /** Asserts that a number is within the rounding bound of the dot product of two vectors. */
    public void assertCloseToDotProductOf(Object x, Object y, @Nullable Number actual) {
        verify(ReductionChecks.closeToDotProductOf(x, y), actual);
    }

    void verify(Check check, @Nullable Object actual) {
        Mismatch mismatch = check.with(options).against(options.format() == null ? asDouble(actual) : actual);
        if (mismatch != null) {
            String text = message.get();
            throw Failures.of(mismatch, text == null || text.isBlank() ? "" : text + " ==> ");
        }
    }

    /** An integer actual is judged as a double, as it would be by JUnit's own assertions with a delta. */
    private static @Nullable Object asDouble(@Nullable Object actual) {
        return actual instanceof Integer || actual instanceof Long || actual instanceof Short || actual instanceof Byte
                ? (Object) Scalars.exactDouble(((Number) actual).longValue())
                : actual;
    }
}
