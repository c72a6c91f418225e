package dev.floatproof.agent;

import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the audit keeps of one place in one test method.
 *
 * @param limit the least tolerance used there, or infinity if that was ever used
 * @param gap the greatest error seen
 * @param expected the expected value of the greatest magnitude, with {@code actual} beside it
 * @param relativeGap the greatest error as a share of a nonzero expected value
 */
record AuditedPlace(
        String test,
        String place,
        double limit,
        double gap,
        double expected,
        double actual,
        double relativeGap,
        boolean isFloat,
        boolean rulesOutZero) {
    /** An expected value is taken as meant when the result agrees with it this well. */
    private static final double AGREEMENT = 1e-2;

    /** What is left when numbers near one cancel: from far below their ULP to a few hundred of them. */
    private static final double LEAST_RESIDUE = 0x1p-12;

    private static final double GREATEST_RESIDUE = 0x1p9;

    static AuditedPlace of(String test, PlaceErrors errors) {
        PlaceErrors.Pair shown = Objects.requireNonNullElse(errors.unbounded, errors.largest);
        return new AuditedPlace(
                test,
                errors.describe(),
                errors.unbounded == null ? errors.leastLimit : shown.limit(),
                errors.widest.gap(),
                shown.expected(),
                shown.actual(),
                errors.relativeGap,
                errors.widest.isFloat(),
                errors.rulesOutZero);
    }

    static AuditedPlace parse(String line) {
        String[] columns = line.split("\t", -1);
        double[] numbers =
                Arrays.stream(columns, 2, 7).mapToDouble(Double::parseDouble).toArray();
        return new AuditedPlace(
                columns[0],
                columns[1],
                numbers[0],
                numbers[1],
                numbers[2],
                numbers[3],
                numbers[4],
                Boolean.parseBoolean(columns[7]),
                Boolean.parseBoolean(columns[8]));
    }

    String toLine() {
        return Stream.of(test, place, limit, gap, expected, actual, relativeGap, isFloat, rulesOutZero)
                .map(String::valueOf)
                .collect(Collectors.joining("\t"));
    }

    AuditedPlace and(AuditedPlace other) {
        AuditedPlace larger =
                !isUnbounded() && (other.isUnbounded() || Math.abs(other.expected) > Math.abs(expected)) ? other : this;
        return new AuditedPlace(
                test,
                place,
                larger.isUnbounded() ? larger.limit : Math.min(limit, other.limit),
                Math.max(gap, other.gap),
                larger.expected,
                larger.actual,
                Math.max(relativeGap, other.relativeGap),
                isFloat,
                rulesOutZero || other.rulesOutZero);
    }

    /**
     * Returns whether the assertion proves nothing. Where zero would pass, the result must agree with the expected value,
     * or that value may be a zero with its arguments swapped, and the value must be no residue of rounding.
     */
    boolean isFinding() {
        double inUlpsOfOne = Math.abs(expected) / epsilon();
        boolean isResidue = inUlpsOfOne >= LEAST_RESIDUE && inUlpsOfOne <= GREATEST_RESIDUE;
        return isUnbounded()
                || (!rulesOutZero
                        && expected != 0
                        && Math.abs(actual - expected) <= AGREEMENT * Math.abs(expected)
                        && !isResidue);
    }

    /** Returns how many times wider the tolerance is than the error, or than a ULP if the error is less. */
    double looseness() {
        return limit / Math.max(gap, Math.abs(expected) * epsilon());
    }

    /** Returns a tolerance that passes with room to spare. */
    String fittingTolerance() {
        return !Double.isFinite(expected) || (expected != 0 && relativeGap < AGREEMENT)
                ? "relative(" + withRoom(Math.max(relativeGap, epsilon())) + ")"
                : "absolute(" + withRoom(Math.max(gap, Math.abs(expected) * epsilon())) + ")";
    }

    private boolean isUnbounded() {
        return Double.isInfinite(limit);
    }

    private double epsilon() {
        return isFloat ? Math.ulp(1f) : Math.ulp(1.0);
    }

    private static String withRoom(double error) {
        return Decimals.text(new BigDecimal(Math.min(error, Double.MAX_VALUE))
                .multiply(BigDecimal.valueOf(4))
                .round(new MathContext(1, RoundingMode.UP)));
    }
}
