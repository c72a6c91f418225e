package dev.floatproof.junit;

import dev.floatproof.compare.PathRules;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Checks;
import dev.floatproof.internal.check.ReductionChecks;
import dev.floatproof.internal.check.ValueChecks;
import dev.floatproof.internal.exact.Scalars;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plain assertions in JUnit's argument order: expected, then actual. Wherever a parameter is an {@code Object}, it may
 * be a number, an array, a matrix or any structure that holds floats.
 *
 * <p>An integer actual is judged as a double, and refused if it is not exactly one. A null actual fails. A null expected
 * value or tolerance is a {@link NullPointerException}.
 */
public final class AssertFloats {
    private AssertFloats() {}

    /** Returns the checks with path rules and views. */
    public static FloatAsserter under(PathRules rules) {
        return FloatAsserter.PLAIN.under(rules);
    }

    /** Returns the checks for values of a narrower format. */
    public static FloatAsserter inFormat(FloatFormat format) {
        return FloatAsserter.PLAIN.inFormat(format);
    }

    /** Returns the checks with a message before each report. */
    public static FloatAsserter withMessage(@Nullable String message) {
        return FloatAsserter.PLAIN.withMessage(message);
    }

    /** Returns the checks with a message that is made only for a failure. */
    public static FloatAsserter withMessage(Supplier<@Nullable String> message) {
        return FloatAsserter.PLAIN.withMessage(message);
    }

    /** Asserts that a double is close to the expected value. Passing allocates nothing. */
    public static void assertClose(double expected, double actual, Tolerance tolerance) {
        if (!required(tolerance).accepts(actual, expected)) {
            verify(Checks.closeTo(expected, tolerance), actual);
        }
    }

    /** Asserts that a float is close to the expected value, with ULPs counted in float. Passing allocates nothing. */
    public static void assertClose(double expected, float actual, Tolerance tolerance) {
        if (!required(tolerance).accepts(actual, expected)) {
            verify(Checks.closeTo(expected, tolerance), actual);
        }
    }

    /** Judges an integer as a double, where Java would have rounded it to a float. */
    public static void assertClose(double expected, long actual, Tolerance tolerance) {
        assertClose(expected, Scalars.exactDouble(actual), tolerance);
    }

    /** Takes a boxed actual. */
    public static void assertClose(double expected, @Nullable Object actual, Tolerance tolerance) {
        verify(Checks.closeTo(expected, tolerance), actual);
    }

    /** Takes a boxed expected value. */
    public static void assertClose(Object expected, double actual, Tolerance tolerance) {
        verify(Checks.closeTo(expected, tolerance), actual);
    }

    /** Takes a boxed expected value. */
    public static void assertClose(Object expected, float actual, Tolerance tolerance) {
        verify(Checks.closeTo(expected, tolerance), actual);
    }

    /** Takes a boxed expected value. */
    public static void assertClose(Object expected, long actual, Tolerance tolerance) {
        verify(Checks.closeTo(expected, tolerance), actual);
    }

    /** Asserts that every number is close to the expected one at its place, and that all other values are equal. */
    public static void assertClose(Object expected, @Nullable Object actual, Tolerance tolerance) {
        verify(Checks.closeTo(expected, tolerance), actual);
    }

    /** Puts a message before the report. */
    public static void assertClose(
            Object expected, @Nullable Object actual, Tolerance tolerance, @Nullable String message) {
        withMessage(message).assertClose(expected, actual, tolerance);
    }

    /** Applies path rules and views. */
    public static void assertClose(Object expected, @Nullable Object actual, Tolerance tolerance, PathRules paths) {
        under(paths).assertClose(expected, actual, tolerance);
    }

    /** Uses {@link Tolerance#defaultFor} each number's format, which is relative only. */
    public static void assertClose(Object expected, @Nullable Object actual) {
        verify(Checks.closeTo(expected), actual);
    }

    /** Asserts that every number is at most so many steps from the expected one. */
    public static void assertWithinUlps(Object expected, @Nullable Object actual, long ulps) {
        assertClose(expected, actual, Tolerance.ulps(ulps));
    }

    /** Asserts that the tolerance separates two numbers. NaN fails. */
    public static void assertNotClose(Number expected, @Nullable Number actual, Tolerance tolerance) {
        verify(Checks.notCloseTo(expected, tolerance), actual);
    }

    /** Asserts the same widths and raw bits, the signs of zeros and NaN payloads included. */
    public static void assertSameBits(Object expected, @Nullable Object actual) {
        verify(Checks.sameBitsAs(expected), actual);
    }

    /** Asserts that the outermost elements can be paired one to one so that each pair is close. */
    public static void assertCloseInAnyOrder(Object expected, @Nullable Object actual, Tolerance tolerance) {
        verify(Checks.closeInAnyOrderTo(expected, tolerance), actual);
    }

    /** Asserts {@code ||a - e|| <= r * max(||a||, ||e||)} in the 2-norm, taken over all the floats. */
    public static void assertCloseInNorm(Object expected, @Nullable Object actual, Tolerance tolerance) {
        verify(Checks.closeInNormTo(expected, tolerance), actual);
    }

    /**
     * Asserts closeness with ULPs counted in a narrower format. A {@code short}, a {@code byte} or an array of them holds
     * bit patterns, as does an integer actual. A float or double actual fails unless the format holds it exactly.
     */
    public static void assertCloseInFormat(
            FloatFormat format, Object expected, @Nullable Object actual, Tolerance tolerance) {
        inFormat(format).assertClose(expected, actual, tolerance);
    }

    /** Asserts that no float is an infinity or a NaN. */
    public static void assertAllFinite(@Nullable Object actual) {
        verify(ValueChecks.allFinite(), actual);
    }

    /** Asserts that no float is subnormal. */
    public static void assertNoSubnormals(@Nullable Object actual) {
        verify(ValueChecks.noSubnormals(), actual);
    }

    /** Asserts that a format holds every float with no rounding. */
    public static void assertExactlyRepresentable(FloatFormat format, @Nullable Object actual) {
        verify(ValueChecks.exactlyRepresentableIn(format), actual);
    }

    /** Asserts that a number is the nearest of its format to a real number. */
    public static void assertCorrectlyRounded(BigDecimal exactValue, @Nullable Number actual) {
        verify(ValueChecks.correctlyRounded(exactValue), actual);
    }

    /** Asserts that a number is within the rounding bound of the sum of a {@code float[]} or {@code double[]}. */
    public static void assertCloseToSumOf(Object terms, @Nullable Number actual) {
        verify(ReductionChecks.closeToSumOf(terms), actual);
    }

    /** Asserts that a number is within the rounding bound of the dot product of two such arrays. */
    public static void assertCloseToDotProductOf(Object x, Object y, @Nullable Number actual) {
        verify(ReductionChecks.closeToDotProductOf(x, y), actual);
    }

    /** Asserts that a function gives the same bits for these terms reversed, sorted and in 100 seeded shuffles. */
    public static void assertSameBitsInAnyOrder(double[] terms, Function<double[], ? extends Number> reduction) {
        verify(ReductionChecks.sameBitsInAnyOrder(double[].class, reduction, ReductionChecks.DEFAULT_SEED), terms);
    }

    /** Like {@link #assertSameBitsInAnyOrder(double[], Function)}. */
    public static void assertSameBitsInAnyOrder(float[] terms, Function<float[], ? extends Number> reduction) {
        verify(ReductionChecks.sameBitsInAnyOrder(float[].class, reduction, ReductionChecks.DEFAULT_SEED), terms);
    }

    private static Tolerance required(Tolerance tolerance) {
        return Objects.requireNonNull(tolerance, "tolerance is null");
    }

    private static void verify(Check check, @Nullable Object actual) {
        FloatAsserter.PLAIN.verify(check, actual);
    }
}
