package dev.floatproof.junit;

import dev.floatproof.compare.PathRules;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.ReductionChecks;
import dev.floatproof.internal.report.AgentHooks;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plain assertions in JUnit's argument order: expected, then actual. Wherever a parameter is an {@code Object}, it may
 * be a number, an array, a matrix or any structure that holds floats.
 *
 * <p>An integer actual is judged as a double, and refused if it is not exactly one. An expected integer or
 * decimal is used exactly. A null actual fails. A null expected
 * value or tolerance is a {@link NullPointerException}.
 */
public final class AssertFloats {
    private static final FloatAsserter PLAIN = FloatAsserter.PLAIN;

    private AssertFloats() {}

    /** Returns the checks with path rules and views. */
    public static FloatAsserter under(PathRules rules) {
        return PLAIN.under(rules);
    }

    /** Returns the checks for values of a narrower format. */
    public static FloatAsserter inFormat(FloatFormat format) {
        return PLAIN.inFormat(format);
    }

    /** Returns the checks with a message before each report. */
    public static FloatAsserter withMessage(@Nullable String message) {
        return PLAIN.withMessage(message);
    }

    /** Returns the checks with a message that is made only for a failure. */
    public static FloatAsserter withMessage(Supplier<@Nullable String> message) {
        return PLAIN.withMessage(message);
    }

    /** Asserts that every number is close to the expected one at its place, and that all other values are equal. */
    public static void assertClose(Object expected, @Nullable Object actual, Tolerance tolerance) {
        Objects.requireNonNull(tolerance, "tolerance is null");
        // Once this is compiled, two close doubles cost no object, not even their boxes.
        if (actual instanceof Double a
                && expected instanceof Double e
                && tolerance.accepts(a.doubleValue(), e.doubleValue())) {
            AgentHooks.passed(expected, actual, tolerance);
        } else {
            PLAIN.assertClose(expected, actual, tolerance);
        }
    }

    /** Puts a message before the report. */
    public static void assertClose(
            Object expected, @Nullable Object actual, Tolerance tolerance, @Nullable String message) {
        withMessage(message).assertClose(expected, actual, tolerance);
    }

    /** Puts a message before the report, and makes it only for a failure. */
    public static void assertClose(
            Object expected, @Nullable Object actual, Tolerance tolerance, Supplier<@Nullable String> message) {
        withMessage(message).assertClose(expected, actual, tolerance);
    }

    /** Applies path rules and views. */
    public static void assertClose(Object expected, @Nullable Object actual, Tolerance tolerance, PathRules rules) {
        under(rules).assertClose(expected, actual, tolerance);
    }

    /** Applies path rules and views, and puts a message before the report. */
    public static void assertClose(
            Object expected, @Nullable Object actual, Tolerance tolerance, PathRules rules, @Nullable String message) {
        under(rules).withMessage(message).assertClose(expected, actual, tolerance);
    }

    /** Applies path rules and views, and makes a message only for a failure. */
    public static void assertClose(
            Object expected,
            @Nullable Object actual,
            Tolerance tolerance,
            PathRules rules,
            Supplier<@Nullable String> message) {
        under(rules).withMessage(message).assertClose(expected, actual, tolerance);
    }

    /** Uses {@link Tolerance#defaultFor} each number's format, which is relative only. */
    public static void assertClose(Object expected, @Nullable Object actual) {
        PLAIN.assertClose(expected, actual);
    }

    /** Asserts that every number is at most so many steps from the expected one. */
    public static void assertWithinUlps(Object expected, @Nullable Object actual, long ulps) {
        PLAIN.assertWithinUlps(expected, actual, ulps);
    }

    /** Asserts that the tolerance separates two numbers. NaN fails. */
    public static void assertNotClose(Number expected, @Nullable Number actual, Tolerance tolerance) {
        PLAIN.assertNotClose(expected, actual, tolerance);
    }

    /** Asserts that more than so many steps lie between two numbers. NaN fails. */
    public static void assertNotWithinUlps(Number expected, @Nullable Number actual, long ulps) {
        PLAIN.assertNotWithinUlps(expected, actual, ulps);
    }

    /** Asserts closeness to the expected value or to its negation. One sign serves every number. */
    public static void assertCloseUpToSign(Object expected, @Nullable Object actual, Tolerance tolerance) {
        PLAIN.assertCloseUpToSign(expected, actual, tolerance);
    }

    /** Asserts that the outermost elements can be paired one to one so that each pair is close. */
    public static void assertCloseInAnyOrder(Object expected, @Nullable Object actual, Tolerance tolerance) {
        PLAIN.assertCloseInAnyOrder(expected, actual, tolerance);
    }

    /** Asserts {@code ||a - e|| <= r * max(||a||, ||e||)} in the 2-norm, taken over all the floats. */
    public static void assertCloseInNorm(Object expected, @Nullable Object actual, Tolerance tolerance) {
        PLAIN.assertCloseInNorm(expected, actual, tolerance);
    }

    /** Asserts the same widths and raw bits, the signs of zeros and NaN payloads included. */
    public static void assertSameBits(Object expected, @Nullable Object actual) {
        PLAIN.assertSameBits(expected, actual);
    }

    /** Asserts the raw bits of a format of at most 32 bits. A double is refused, since an {@code int} would sign-extend. */
    public static void assertHasBits(int bits, @Nullable Number actual) {
        PLAIN.assertHasBits(bits, actual);
    }

    /** Asserts the raw bits. */
    public static void assertHasBits(long bits, @Nullable Number actual) {
        PLAIN.assertHasBits(bits, actual);
    }

    /** Asserts that a number is -0.0. */
    public static void assertNegativeZero(@Nullable Number actual) {
        PLAIN.assertNegativeZero(actual);
    }

    /** Asserts that a number is +0.0. */
    public static void assertPositiveZero(@Nullable Number actual) {
        PLAIN.assertPositiveZero(actual);
    }

    /** Asserts that a number is nonzero and below the smallest normal one in magnitude. */
    public static void assertSubnormal(@Nullable Number actual) {
        PLAIN.assertSubnormal(actual);
    }

    /** Asserts that a number is finite, and neither zero nor subnormal. */
    public static void assertNormal(@Nullable Number actual) {
        PLAIN.assertNormal(actual);
    }

    /** Asserts a NaN with its quiet bit set. */
    public static void assertQuietNaN(@Nullable Number actual) {
        PLAIN.assertQuietNaN(actual);
    }

    /** Asserts a NaN with its quiet bit clear. */
    public static void assertSignalingNaN(@Nullable Number actual) {
        PLAIN.assertSignalingNaN(actual);
    }

    /** Asserts a NaN whose fraction, less the quiet bit, is this. */
    public static void assertNaNPayload(long payload, @Nullable Number actual) {
        PLAIN.assertNaNPayload(payload, actual);
    }

    /** Asserts that no float is an infinity or a NaN. */
    public static void assertAllFinite(@Nullable Object actual) {
        PLAIN.assertAllFinite(actual);
    }

    /** Asserts that no float is subnormal. */
    public static void assertNoSubnormals(@Nullable Object actual) {
        PLAIN.assertNoSubnormals(actual);
    }

    /** Asserts that a format holds every float with no rounding. */
    public static void assertExactlyRepresentable(FloatFormat format, @Nullable Object actual) {
        PLAIN.assertExactlyRepresentable(format, actual);
    }

    /** Asserts that a number is the nearest of its format to a real number. */
    public static void assertCorrectlyRounded(BigDecimal exactValue, @Nullable Number actual) {
        PLAIN.assertCorrectlyRounded(exactValue, actual);
    }

    /** Asserts that a number is within the rounding bound of the sum of a vector. */
    public static void assertCloseToSumOf(Object terms, @Nullable Number actual) {
        PLAIN.assertCloseToSumOf(terms, actual);
    }

    /** Asserts that a number is within the rounding bound of the dot product of two vectors. */
    public static void assertCloseToDotProductOf(Object x, Object y, @Nullable Number actual) {
        PLAIN.assertCloseToDotProductOf(x, y, actual);
    }

    /**
     * Asserts closeness with ULPs counted in a narrower format. A {@code short}, a {@code byte} or an array of them holds
     * bit patterns, as does an integer actual. A float or double actual fails unless the format holds it exactly.
     */
    public static void assertCloseInFormat(
            FloatFormat format, Object expected, @Nullable Object actual, Tolerance tolerance) {
        inFormat(format).assertClose(expected, actual, tolerance);
    }

    /** Asserts that a function gives the same bits for these terms reversed, sorted and in 100 seeded shuffles. */
    public static void assertSameBitsInAnyOrder(double[] terms, Function<double[], ? extends Number> reduction) {
        PLAIN.verify(
                ReductionChecks.sameBitsInAnyOrder(double[].class, reduction, ReductionChecks.DEFAULT_SEED), terms);
    }

    /** Like {@link #assertSameBitsInAnyOrder(double[], Function)}. */
    public static void assertSameBitsInAnyOrder(float[] terms, Function<float[], ? extends Number> reduction) {
        PLAIN.verify(ReductionChecks.sameBitsInAnyOrder(float[].class, reduction, ReductionChecks.DEFAULT_SEED), terms);
    }
}
