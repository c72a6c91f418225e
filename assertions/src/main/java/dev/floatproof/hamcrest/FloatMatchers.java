package dev.floatproof.hamcrest;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Checks;
import dev.floatproof.internal.check.ReductionChecks;
import dev.floatproof.internal.check.ValueChecks;
import java.math.BigDecimal;
import java.util.function.Function;

/**
 * Hamcrest matchers with the same verdicts and reports as the AssertJ assertions. A scalar matcher takes its width from
 * the {@code Float} or {@code Double} it meets.
 *
 * <p>Use {@link #notCloseTo} and not Hamcrest's {@code not(closeTo(...))}, which a NaN would pass.
 */
public final class FloatMatchers {
    private FloatMatchers() {}

    /** Matches a number close to the expected one. */
    public static FloatMatcher<Number> closeTo(double expected, Tolerance tolerance) {
        return new FloatMatcher<>(Checks.closeTo(expected, tolerance));
    }

    /** Matches a number close by {@link Tolerance#defaultFor} its format. */
    public static FloatMatcher<Number> closeTo(double expected) {
        return new FloatMatcher<>(Checks.closeTo(expected));
    }

    /** Matches a boxed number, an array or any structure whose numbers are all close to the expected ones. */
    public static FloatMatcher<Object> closeTo(Object expected, Tolerance tolerance) {
        return new FloatMatcher<>(Checks.closeTo(expected, tolerance));
    }

    /** Like {@link #closeTo(Object, Tolerance)}, by {@link Tolerance#defaultFor} each number's format. */
    public static FloatMatcher<Object> closeTo(Object expected) {
        return new FloatMatcher<>(Checks.closeTo(expected));
    }

    /** Matches a number at most so many steps from the expected one. */
    public static FloatMatcher<Number> withinUlps(double expected, long ulps) {
        return closeTo(expected, Tolerance.ulps(ulps));
    }

    /** Matches an array or any structure whose numbers are all at most so many steps from the expected ones. */
    public static FloatMatcher<Object> withinUlps(Object expected, long ulps) {
        return closeTo(expected, Tolerance.ulps(ulps));
    }

    /** Matches a number that the tolerance separates from the expected one. NaN never matches. */
    public static FloatMatcher<Number> notCloseTo(Number expected, Tolerance tolerance) {
        return new FloatMatcher<>(Checks.notCloseTo(expected, tolerance));
    }

    /** Matches a number more than so many steps from the expected one. NaN never matches. */
    public static FloatMatcher<Number> notWithinUlps(Number expected, long ulps) {
        return notCloseTo(expected, Tolerance.ulps(ulps));
    }

    /** Like {@link #closeTo(double, Tolerance)}. Under {@link FloatMatcher#inFormat}, the expected value is a bit pattern. */
    public static FloatMatcher<Number> closeTo(short expected, Tolerance tolerance) {
        return new FloatMatcher<>(Checks.closeTo(expected, tolerance));
    }

    /** Like {@link #closeTo(short, Tolerance)}. */
    public static FloatMatcher<Number> withinUlps(short expected, long ulps) {
        return closeTo(expected, Tolerance.ulps(ulps));
    }

    /** Like {@link #closeTo(double, Tolerance)}, and uses an integer exactly. */
    public static FloatMatcher<Number> closeTo(long expected, Tolerance tolerance) {
        return new FloatMatcher<>(Checks.closeTo(expected, tolerance));
    }

    /** Like {@link #closeTo(double)}, and uses an integer exactly. */
    public static FloatMatcher<Number> closeTo(long expected) {
        return new FloatMatcher<>(Checks.closeTo(expected));
    }

    /** Like {@link #withinUlps(double, long)}, and uses an integer exactly. */
    public static FloatMatcher<Number> withinUlps(long expected, long ulps) {
        return closeTo(expected, Tolerance.ulps(ulps));
    }

    /** Matches a number, an array or any structure that is close to the expected one or to its negation. */
    public static FloatMatcher<Object> closeUpToSignTo(Object expected, Tolerance tolerance) {
        return new FloatMatcher<>(Checks.closeUpToSignTo(expected, tolerance));
    }

    /** Matches an array or a collection whose elements can be paired one to one with close expected ones. */
    public static FloatMatcher<Object> closeInAnyOrderTo(Object expected, Tolerance tolerance) {
        return new FloatMatcher<>(Checks.closeInAnyOrderTo(expected, tolerance));
    }

    /** Matches an array or any structure whose floats have {@code ||a - e|| <= r * max(||a||, ||e||)} in the 2-norm. */
    public static FloatMatcher<Object> closeInNormTo(Object expected, Tolerance tolerance) {
        return new FloatMatcher<>(Checks.closeInNormTo(expected, tolerance));
    }

    /** Matches these raw bits in a format of at most 32 bits. */
    public static FloatMatcher<Number> hasBits(int bits) {
        return new FloatMatcher<>(ValueChecks.bits(bits));
    }

    /** Matches these raw bits. */
    public static FloatMatcher<Number> hasBits(long bits) {
        return new FloatMatcher<>(ValueChecks.bits(bits));
    }

    /** Matches a number, an array or any structure with the same widths and raw bits. */
    public static FloatMatcher<Object> hasSameBitsAs(Object expected) {
        return new FloatMatcher<>(Checks.sameBitsAs(expected));
    }

    /** Matches -0.0. */
    public static FloatMatcher<Number> negativeZero() {
        return new FloatMatcher<>(ValueChecks.zero(true));
    }

    /** Matches +0.0. */
    public static FloatMatcher<Number> positiveZero() {
        return new FloatMatcher<>(ValueChecks.zero(false));
    }

    /** Matches a nonzero number below the smallest normal one in magnitude. */
    public static FloatMatcher<Number> subnormal() {
        return new FloatMatcher<>(ValueChecks.ofClass(FloatClass.SUBNORMAL));
    }

    /** Matches a finite number that is neither zero nor subnormal. */
    public static FloatMatcher<Number> normal() {
        return new FloatMatcher<>(ValueChecks.ofClass(FloatClass.NORMAL));
    }

    /** Matches a NaN with its quiet bit set. */
    public static FloatMatcher<Number> quietNaN() {
        return new FloatMatcher<>(ValueChecks.ofClass(FloatClass.QUIET_NAN));
    }

    /** Matches a NaN with its quiet bit clear. */
    public static FloatMatcher<Number> signalingNaN() {
        return new FloatMatcher<>(ValueChecks.ofClass(FloatClass.SIGNALING_NAN));
    }

    /** Matches a NaN whose fraction, less the quiet bit, is this. */
    public static FloatMatcher<Number> hasNaNPayload(long payload) {
        return new FloatMatcher<>(ValueChecks.nanPayload(payload));
    }

    /** Matches the nearest number of its format to a real number. */
    public static FloatMatcher<Number> correctlyRounded(BigDecimal exactValue) {
        return new FloatMatcher<>(ValueChecks.correctlyRounded(exactValue));
    }

    /** Matches a number or any structure whose floats a format holds with no rounding. */
    public static FloatMatcher<Object> exactlyRepresentableIn(FloatFormat format) {
        return new FloatMatcher<>(ValueChecks.exactlyRepresentableIn(format));
    }

    /** Matches a number or any structure with no infinity or NaN. */
    public static FloatMatcher<Object> allFinite() {
        return new FloatMatcher<>(ValueChecks.allFinite());
    }

    /** Matches a number or any structure with no subnormal. */
    public static FloatMatcher<Object> hasNoSubnormals() {
        return new FloatMatcher<>(ValueChecks.noSubnormals());
    }

    /** Matches a number within the rounding bound of the sum of a {@code float[]} or {@code double[]}. */
    public static FloatMatcher<Number> closeToSumOf(Object terms) {
        return new FloatMatcher<>(ReductionChecks.closeToSumOf(terms));
    }

    /** Matches a number within the rounding bound of the dot product of two such arrays. */
    public static FloatMatcher<Number> closeToDotProductOf(Object x, Object y) {
        return new FloatMatcher<>(ReductionChecks.closeToDotProductOf(x, y));
    }

    /** Matches an array, such as a {@code double[]}, that a function reduces to the same bits in every order tried. */
    public static <A> FloatMatcher<A> reducesToSameBitsInAnyOrder(
            Class<A> arrayType, Function<? super A, ? extends Number> reduction) {
        return reducesToSameBitsInAnyOrder(arrayType, reduction, ReductionChecks.DEFAULT_SEED);
    }

    /** Like {@link #reducesToSameBitsInAnyOrder(Class, Function)}, with other shuffles. */
    public static <A> FloatMatcher<A> reducesToSameBitsInAnyOrder(
            Class<A> arrayType, Function<? super A, ? extends Number> reduction, long seed) {
        return new FloatMatcher<>(ReductionChecks.sameBitsInAnyOrder(arrayType, reduction, seed));
    }
}
