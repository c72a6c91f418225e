package dev.floatproof.compare;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Gaps;
import dev.floatproof.internal.exact.Grid;
import dev.floatproof.internal.exact.Scalars;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * How far an actual value may lie from an expected one. A tolerance has up to three parts, and a pair is close when
 * any part accepts it:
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
    private static final Tolerance NO_PARTS = new Tolerance(ABSENT, ABSENT, ABSENT, false);
    private static final Tolerance DOUBLE_DEFAULT = relative(1e-9);
    private static final Tolerance FLOAT_DEFAULT = relative(1e-5);

    private final long ulps;
    private final double relative;
    private final double absolute;
    private final boolean bothNaN;

    private Tolerance(long ulps, double relative, double absolute, boolean bothNaN) {
        this.ulps = ulps;
        this.relative = relative;
        this.absolute = absolute;
        this.bothNaN = bothNaN;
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
        return new Tolerance(Math.max(ulps, steps), relative, absolute, bothNaN);
    }

    /** Also accepts what {@link #relative} does. */
    public Tolerance orRelative(double ratio) {
        if (checked("a relative", ratio) >= 1) {
            throw new IllegalArgumentException("a relative tolerance must be below 1, but was " + FloatValue.of(ratio)
                    + "; if that is a percentage, divide it by 100");
        }
        return new Tolerance(ulps, Math.max(relative, Math.abs(ratio)), absolute, bothNaN);
    }

    /** Also accepts what {@link #absolute} does: the safety net for results near zero. */
    public Tolerance orAbsolute(double gap) {
        return new Tolerance(ulps, relative, Math.max(absolute, checked("an absolute", gap)), bothNaN);
    }

    /** Also accepts a NaN where a NaN is expected, whatever their bits. */
    public Tolerance orBothNaN() {
        return new Tolerance(ulps, relative, absolute, true);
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

    /**
     * Returns whether a value of the given format is close to the expected one, with ULPs counted in that format.
     *
     * @throws IllegalArgumentException if the format does not hold {@code actual}, or is wider than double
     */
    public boolean acceptsIn(FloatFormat format, double actual, double expected) {
        Grid grid = Grid.of(format);
        if (!grid.holds(actual)) {
            throw new IllegalArgumentException(FloatValue.of(actual) + " is not a value of " + format.describe());
        }
        return accepts(grid, actual, expected);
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

    /** Like {@link #separates(double, double)}, with ULPs counted in the given format. */
    public boolean separatesIn(FloatFormat format, double actual, double expected) {
        if (expected == 0 && ulps == ABSENT && absolute == ABSENT) {
            throw new IllegalArgumentException("every nonzero value is outside " + this
                    + " of zero, so the check proves nothing; use absolute(...)");
        }
        return !Double.isNaN(actual) && !Double.isNaN(expected) && !acceptsIn(format, actual, expected);
    }

    /** Returns the ULP part, if there is one. */
    public OptionalLong ulpsPart() {
        return ulps == ABSENT ? OptionalLong.empty() : OptionalLong.of(ulps);
    }

    /** Returns the relative part, if there is one. */
    public OptionalDouble relativePart() {
        return relative == ABSENT ? OptionalDouble.empty() : OptionalDouble.of(relative);
    }

    /** Returns the absolute part, if there is one. */
    public OptionalDouble absolutePart() {
        return absolute == ABSENT ? OptionalDouble.empty() : OptionalDouble.of(absolute);
    }

    /** Returns whether NaN matches NaN. */
    public boolean acceptsBothNaN() {
        return bothNaN;
    }

    /** Returns the tolerance in words, such as {@code 4 ULPs or absolute 1e-13}. */
    public String describe() {
        StringJoiner words = new StringJoiner(" or ");
        ulpsPart().ifPresent(steps -> words.add(steps + (steps == 1 ? " ULP" : " ULPs")));
        relativePart().ifPresent(ratio -> words.add("relative " + FloatValue.of(ratio)));
        absolutePart().ifPresent(gap -> words.add("absolute " + FloatValue.of(gap)));
        return words + (bothNaN ? " (or both NaN)" : "");
    }

    /** Returns the code that makes this tolerance, such as {@code ulps(4).orAbsolute(1e-13)}. */
    @Override
    public String toString() {
        StringBuilder code = new StringBuilder();
        ulpsPart().ifPresent(steps -> code.append("ulps(" + steps + (steps > Integer.MAX_VALUE ? "L)" : ")")));
        relativePart()
                .ifPresent(ratio ->
                        code.append((code.isEmpty() ? "relative(" : ".orRelative(") + FloatValue.of(ratio) + ")"));
        absolutePart()
                .ifPresent(
                        gap -> code.append((code.isEmpty() ? "absolute(" : ".orAbsolute(") + FloatValue.of(gap) + ")"));
        return code + (bothNaN ? ".orBothNaN()" : "");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tolerance that
                && ulps == that.ulps
                && relative == that.relative
                && absolute == that.absolute
                && bothNaN == that.bothNaN;
    }

    @Override
    public int hashCode() {
        return Objects.hash(ulps, relative, absolute, bothNaN);
    }

    private boolean accepts(Grid grid, double actual, double expected) {
        if (!Double.isFinite(actual) || !Double.isFinite(expected)) {
            return actual == expected || (bothNaN && Double.isNaN(actual) && Double.isNaN(expected));
        }
        return (relative != ABSENT && Gaps.withinRelative(actual, expected, relative))
                || (absolute != ABSENT && Gaps.withinAbsolute(actual, expected, absolute))
                || (ulps != ABSENT
                        && grid.isInRange(expected)
                        && Long.compareUnsigned(grid.steps(actual, expected), ulps) <= 0);
    }

    private static double checked(String kind, double limit) {
        if (!(limit >= 0) || Double.isInfinite(limit)) {
            throw new IllegalArgumentException(
                    kind + " tolerance must be finite and zero or more, but was " + FloatValue.of(limit));
        }
        return Math.abs(limit);
    }
}
