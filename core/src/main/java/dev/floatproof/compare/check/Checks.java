package dev.floatproof.compare.check;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.exact.Scalars;
import dev.floatproof.compare.mismatch.Criterion;
import org.jspecify.annotations.Nullable;

/** Checks against an expected value. An {@code Object} may be a number, an array or any structure. */
public final class Checks {
    private Checks() {}

    /** Close by a tolerance. */
    public static Check closeTo(double expected, Tolerance tolerance) {
        return new Closeness(expected, new Criterion.Within(tolerance));
    }

    /** Close by the default tolerance. */
    public static Check closeTo(double expected) {
        return new Closeness(expected, new Criterion.Default());
    }

    /** Not close by a tolerance. */
    public static Check notCloseTo(double expected, Tolerance tolerance) {
        return new Closeness(expected, new Criterion.Outside(tolerance));
    }

    /** Not close by a tolerance to a number that is exactly a double. */
    public static Check notCloseTo(@Nullable Number expected, Tolerance tolerance) {
        return Closeness.of(expected, new Criterion.Outside(tolerance));
    }

    /** Close by a tolerance to a number that is exactly a double. */
    public static Check closeToNumber(@Nullable Number expected, Tolerance tolerance) {
        return Closeness.of(expected, new Criterion.Within(tolerance));
    }

    /** Close by a tolerance, number by number. */
    public static Check closeTo(@Nullable Object expected, Tolerance tolerance) {
        return compare(expected, new Criterion.Within(tolerance));
    }

    /** Close by the default tolerance, number by number. */
    public static Check closeTo(@Nullable Object expected) {
        return compare(expected, new Criterion.Default());
    }

    /** Close by a tolerance once the outermost elements are paired. */
    public static Check closeInAnyOrderTo(@Nullable Object expected, Tolerance tolerance) {
        return new Comparison(expected, new Criterion.Within(tolerance), Comparison.Mode.ANY_ORDER);
    }

    /** Close in the 2-norm. */
    public static Check closeInNormTo(@Nullable Object expected, Tolerance tolerance) {
        Criterion criterion = new Criterion.Within(tolerance);
        if (tolerance.ulpsPart().isPresent()) {
            throw new IllegalArgumentException(
                    "a norm has no ULPs, so " + tolerance + " cannot apply; use relative(...) or absolute(...)");
        }
        return new Comparison(expected, criterion, Comparison.Mode.NORM);
    }

    /** The same raw bits. */
    public static Check sameBitsAs(@Nullable Object expected) {
        return new Comparison(expected, new Criterion.SameBits(), Comparison.Mode.IN_ORDER);
    }

    /** Equal as {@link Double#equals} has it. */
    public static Check equalTo(Object expected) {
        return new Comparison(expected, new Criterion.Equal(), Comparison.Mode.IN_ORDER);
    }

    private static Check compare(@Nullable Object expected, Criterion criterion) {
        return Scalars.isPlainNumber(expected)
                ? Closeness.of((Number) expected, criterion)
                : new Comparison(expected, criterion, Comparison.Mode.IN_ORDER);
    }
}
