package dev.floatproof.compare;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Gaps;
import dev.floatproof.internal.exact.Grid;
import dev.floatproof.internal.exact.Reals;
import dev.floatproof.internal.exact.Scalars;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * How far an actual value may lie from an expected one. A tolerance has one or more parts, and a pair is close when any
 * part accepts it:
 *
 * <pre>{@code
 * relative(1e-9).orAbsolute(1e-12).accepts(Math.sin(Math.PI), 0.0);  // true, by the absolute part
 * relative(1e-9).accepts(Math.sin(Math.PI), 0.0);                    // false
 * }</pre>
 *
 * <p>The inequalities hold over the reals: no rounding, overflow or underflow inside a check changes its verdict. An
 * infinity is close only to itself, and NaN to nothing unless {@link #orBothNaN} says so. Instances are immutable. Of a
 * part given twice, the larger counts.
 */
public final class Tolerance {
    private static final int ABSENT = -1;
    private static final double MAX_ULP_ERROR = 0x1p52;
    private static final Tolerance NO_PARTS = new Tolerance(ABSENT, ABSENT, ABSENT, ABSENT, ABSENT, false, false);
    private static final Tolerance DOUBLE_DEFAULT = relative(1e-9);
    private static final Tolerance FLOAT_DEFAULT = relative(1e-5);

    private final long ulps;
    private final double ulpError;
    private final double relative;
    private final double absolute;
    private final double period;
    private final boolean bothNaN;
    private final boolean signedZeros;

    private Tolerance(
            long ulps,
            double ulpError,
            double relative,
            double absolute,
            double period,
            boolean bothNaN,
            boolean signedZeros) {
        if (period != ABSENT && (absolute == ABSENT || absolute >= period - absolute)) {
            throw new IllegalArgumentException(
                    "modulo(" + FloatValue.of(period) + ") needs an absolute part below half the period, "
                            + (absolute == ABSENT
                                    ? "since no other part wraps round"
                                    : "since " + FloatValue.of(absolute) + " would accept any two numbers"));
        }
        this.ulps = ulps;
        this.ulpError = ulpError;
        this.relative = relative;
        this.absolute = absolute;
        this.period = period;
        this.bothNaN = bothNaN;
        this.signedZeros = signedZeros;
    }

    /**
     * Accepts at most so many steps between values of the actual's format. The two zeros are one point.
     *
     * @throws IllegalArgumentException if {@code steps} is negative
     */
    public static Tolerance ulps(long steps) {
        return NO_PARTS.orUlps(steps);
    }

    /**
     * Accepts {@code |a - e| <= error * ulp(e)}, where {@code ulp(e)} is the spacing of the actual's format in the binade
     * of {@code e}. The expected value is not rounded, so a correctly rounded result is within {@code ulpError(0.5)}.
     *
     * @throws IllegalArgumentException unless {@code 0 <= error <= 2^52}
     */
    public static Tolerance ulpError(double error) {
        return NO_PARTS.orUlpError(error);
    }

    /**
     * Accepts {@code |a - e| <= ratio * max(|a|, |e|)}.
     *
     * @throws IllegalArgumentException unless {@code 0 <= ratio < 1}
     */
    public static Tolerance relative(double ratio) {
        return NO_PARTS.orRelative(ratio);
    }

    /**
     * Accepts {@code |a - e| <= gap}.
     *
     * @throws IllegalArgumentException if {@code gap} is negative, infinite or NaN
     */
    public static Tolerance absolute(double gap) {
        return NO_PARTS.orAbsolute(gap);
    }

    /**
     * Returns what {@code isCloseTo(expected)} uses: {@code relative(1e-9)} for a double, {@code relative(1e-5)} for a
     * float. Neither has an absolute part, since only the caller knows the problem's scale.
     *
     * @throws IllegalArgumentException for any other format
     */
    public static Tolerance defaultFor(FloatFormat format) {
        if (format == FloatFormat.BINARY64) {
            return DOUBLE_DEFAULT;
        }
        if (format == FloatFormat.BINARY32) {
            return FLOAT_DEFAULT;
        }
        throw new IllegalArgumentException(format.describe() + " has no default tolerance; give one, such as ulps(1)");
    }

    /** Also accepts what {@link #ulps} does. */
    public Tolerance orUlps(long steps) {
        if (steps < 0) {
            throw new IllegalArgumentException("a ULP tolerance must be zero or more, but was " + steps);
        }
        return new Tolerance(Math.max(ulps, steps), ulpError, relative, absolute, period, bothNaN, signedZeros);
    }

    /** Also accepts what {@link #ulpError} does. */
    public Tolerance orUlpError(double error) {
        if (checked("a ULP error", error) > MAX_ULP_ERROR) {
            throw new IllegalArgumentException(
                    "a ULP error of " + FloatValue.of(error) + " is more than the number itself");
        }
        return new Tolerance(
                ulps, Math.max(ulpError, Math.abs(error)), relative, absolute, period, bothNaN, signedZeros);
    }

    /** Also accepts what {@link #relative} does. */
    public Tolerance orRelative(double ratio) {
        if (checked("a relative", ratio) >= 1) {
            throw new IllegalArgumentException("a relative tolerance must be below 1, but was " + FloatValue.of(ratio)
                    + "; if that is a percentage, divide it by 100");
        }
        return new Tolerance(
                ulps, ulpError, Math.max(relative, Math.abs(ratio)), absolute, period, bothNaN, signedZeros);
    }

    /** Also accepts what {@link #absolute} does: the safety net for results near zero. */
    public Tolerance orAbsolute(double gap) {
        return new Tolerance(
                ulps,
                ulpError,
                relative,
                Math.max(absolute, checked("an absolute", gap)),
                period,
                bothNaN,
                signedZeros);
    }

    /** Also accepts a NaN where a NaN is expected, whatever their bits. */
    public Tolerance orBothNaN() {
        return new Tolerance(ulps, ulpError, relative, absolute, period, true, signedZeros);
    }

    /**
     * Requires two zeros to have the same sign as well. An integer or decimal zero counts as positive. {@code
     * absolute(0).orBothNaN().withSignedZeros()} is the rule of JUnit's {@code assertEquals} with no delta.
     */
    public Tolerance withSignedZeros() {
        return new Tolerance(ulps, ulpError, relative, absolute, period, bothNaN, true);
    }

    /**
     * Applies the absolute part to the least {@code |a - e + k * period|} over whole {@code k}, as angles need: {@code
     * absolute(1e-6).modulo(360)} accepts 359.9999999 for 0.
     *
     * @throws IllegalArgumentException unless the period is positive and finite, and more than twice the absolute part
     */
    public Tolerance modulo(double period) {
        if (!(period > 0) || Double.isInfinite(period)) {
            throw new IllegalArgumentException(
                    "a period must be positive and finite, but was " + FloatValue.of(period));
        }
        if (this.period != ABSENT && this.period != period) {
            throw new IllegalArgumentException(this + " already has a period, and can have only one");
        }
        return new Tolerance(ulps, ulpError, relative, absolute, period, bothNaN, signedZeros);
    }

    /** Returns whether a double is close to the expected value. */
    public boolean accepts(double actual, double expected) {
        return accepts(Grid.DOUBLE, actual, expected);
    }

    /**
     * Returns whether a float is close to the expected value. ULPs are counted in float after rounding {@code
     * expected}; the other parts use it unrounded.
     */
    public boolean accepts(float actual, double expected) {
        return accepts(Grid.FLOAT, actual, expected);
    }

    /** Judges an integer as a double, where Java would have rounded it to a float. Refuses one that is no double. */
    public boolean accepts(long actual, double expected) {
        return accepts(Scalars.exactDouble(actual), expected);
    }

    /** Uses an integer exactly, where Java would have rounded it to a double. */
    public boolean accepts(double actual, long expected) {
        return acceptsIn(FloatFormat.BINARY64, actual, expected);
    }

    /** Like {@link #accepts(double, long)}, with ULPs counted in float. */
    public boolean accepts(float actual, long expected) {
        return acceptsIn(FloatFormat.BINARY32, actual, expected);
    }

    /** Like {@link #accepts(double, long)}, for an integer that is exactly a double. */
    public boolean accepts(long actual, long expected) {
        return accepts(Scalars.exactDouble(actual), expected);
    }

    /**
     * Returns whether a value of the given format is close to the expected one, with ULPs counted in that format.
     *
     * @throws IllegalArgumentException if the format does not hold {@code actual}, or is wider than double
     */
    public boolean acceptsIn(FloatFormat format, double actual, double expected) {
        return accepts(gridHolding(format, actual), actual, expected);
    }

    /** Like {@link #acceptsIn(FloatFormat, double, double)}, and uses an integer exactly. */
    public boolean acceptsIn(FloatFormat format, double actual, long expected) {
        Grid grid = gridHolding(format, actual);
        return (Scalars.isSurelyDouble(expected) || !Double.isFinite(actual))
                ? accepts(grid, actual, (double) expected)
                : acceptsIn(format, new BigDecimal(actual), BigDecimal.valueOf(expected));
    }

    /** Returns whether two real numbers are close. Only {@link #ulps} rounds them, to count steps in the format. */
    public boolean acceptsIn(FloatFormat format, BigDecimal actual, BigDecimal expected) {
        BigDecimal gap = Reals.difference(actual, expected).abs();
        BigDecimal wrapped = period == ABSENT
                ? gap
                : Reals.difference(actual, expected, period).abs();
        FloatValue first = Grid.of(format).format().round(actual);
        FloatValue second = format.round(expected);
        return (relative != ABSENT && isWithin(gap, relative, actual.abs().max(expected.abs())))
                || (absolute != ABSENT && isWithin(wrapped, absolute, BigDecimal.ONE))
                || (ulpError != ABSENT && second.isFinite() && isWithin(gap, ulpError, Reals.ulpAt(expected, format)))
                || (ulps != ABSENT
                        && first.isFinite()
                        && second.isFinite()
                        && Ulps.distance(first, second).compareTo(BigInteger.valueOf(ulps)) <= 0);
    }

    /**
     * Returns whether a double is not close to the expected value. Any NaN gives false.
     *
     * @throws IllegalArgumentException for a relative part alone against zero, which every nonzero value would pass
     */
    public boolean separates(double actual, double expected) {
        return separatesIn(FloatFormat.BINARY64, actual, expected);
    }

    /** Like {@link #separates(double, double)}, with ULPs counted in float. */
    public boolean separates(float actual, double expected) {
        return separatesIn(FloatFormat.BINARY32, actual, expected);
    }

    /** Like {@link #separates(double, double)}, for an integer that is exactly a double. */
    public boolean separates(long actual, double expected) {
        return separates(Scalars.exactDouble(actual), expected);
    }

    /** Like {@link #separates(double, double)}, and uses an integer exactly. */
    public boolean separates(double actual, long expected) {
        return separatesIn(FloatFormat.BINARY64, actual, expected);
    }

    /** Like {@link #separates(float, double)}, and uses an integer exactly. */
    public boolean separates(float actual, long expected) {
        return separatesIn(FloatFormat.BINARY32, actual, expected);
    }

    /** Like {@link #separates(long, double)}, and uses the expected integer exactly. */
    public boolean separates(long actual, long expected) {
        return separates(Scalars.exactDouble(actual), expected);
    }

    /** Like {@link #separates(double, double)}, with ULPs counted in the given format. */
    public boolean separatesIn(FloatFormat format, double actual, double expected) {
        if (expected == 0 && ulps == ABSENT && ulpError == ABSENT && absolute == ABSENT) {
            throw new IllegalArgumentException("every nonzero value is outside " + this
                    + " of zero, so the check proves nothing; use absolute(...)");
        }
        return !Double.isNaN(actual) && !Double.isNaN(expected) && !acceptsIn(format, actual, expected);
    }

    /** Like {@link #separatesIn(FloatFormat, double, double)}, and uses an integer exactly. */
    public boolean separatesIn(FloatFormat format, double actual, long expected) {
        return expected == 0
                ? separatesIn(format, actual, 0.0)
                : !Double.isNaN(actual) && !acceptsIn(format, actual, expected);
    }

    /** Returns the ULP part, if there is one. */
    public OptionalLong ulpsPart() {
        return ulps == ABSENT ? OptionalLong.empty() : OptionalLong.of(ulps);
    }

    /** Returns the ULP error part, if there is one. */
    public OptionalDouble ulpErrorPart() {
        return part(ulpError);
    }

    /** Returns the relative part, if there is one. */
    public OptionalDouble relativePart() {
        return part(relative);
    }

    /** Returns the absolute part, if there is one. */
    public OptionalDouble absolutePart() {
        return part(absolute);
    }

    /** Returns the period of the absolute part, if there is one. */
    public OptionalDouble period() {
        return part(period);
    }

    /** Returns whether NaN matches NaN. */
    public boolean acceptsBothNaN() {
        return bothNaN;
    }

    /** Returns whether two zeros must have the same sign. */
    public boolean hasSignedZeros() {
        return signedZeros;
    }

    /** Returns the tolerance in words, such as {@code 4 ULPs or absolute 1e-13}. */
    public String describe() {
        return ToleranceText.words(this);
    }

    /** Returns the code that makes this tolerance, such as {@code ulps(4).orAbsolute(1e-13)}. */
    @Override
    public String toString() {
        return ToleranceText.code(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tolerance that
                && ulps == that.ulps
                && ulpError == that.ulpError
                && relative == that.relative
                && absolute == that.absolute
                && period == that.period
                && bothNaN == that.bothNaN
                && signedZeros == that.signedZeros;
    }

    @Override
    public int hashCode() {
        return Objects.hash(ulps, ulpError, relative, absolute, period, bothNaN, signedZeros);
    }

    private boolean accepts(Grid grid, double actual, double expected) {
        if (!Double.isFinite(actual) || !Double.isFinite(expected)) {
            return actual == expected || (bothNaN && Double.isNaN(actual) && Double.isNaN(expected));
        }
        if (signedZeros && actual == 0 && expected == 0) {
            return Double.compare(actual, expected) == 0;
        }
        return (relative != ABSENT && Gaps.withinRelative(actual, expected, relative))
                || (absolute != ABSENT && Gaps.withinAbsolute(actual, expected, absolute))
                || (ulps != ABSENT
                        && grid.isInRange(expected)
                        && Long.compareUnsigned(grid.steps(actual, expected), ulps) <= 0)
                || (ulpError != ABSENT
                        && grid.isInRange(expected)
                        && Gaps.withinAbsolute(actual, expected, grid.ulpsAt(expected, ulpError)))
                || (period != ABSENT && Gaps.withinModulo(actual, expected, absolute, period));
    }

    private static boolean isWithin(BigDecimal gap, double limit, BigDecimal unit) {
        return gap.compareTo(new BigDecimal(limit).multiply(unit)) <= 0;
    }

    private static Grid gridHolding(FloatFormat format, double actual) {
        Grid grid = Grid.of(format);
        if (!grid.holds(actual)) {
            throw new IllegalArgumentException(FloatValue.of(actual) + " is not a value of " + format.describe());
        }
        return grid;
    }

    private static OptionalDouble part(double limit) {
        return limit == ABSENT ? OptionalDouble.empty() : OptionalDouble.of(limit);
    }

    private static double checked(String kind, double limit) {
        if (!(limit >= 0) || Double.isInfinite(limit)) {
            throw new IllegalArgumentException(
                    kind + " tolerance must be finite and zero or more, but was " + FloatValue.of(limit));
        }
        return Math.abs(limit);
    }
}
