package dev.floatproof.internal.check;

import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import dev.floatproof.internal.exact.Grid;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Checks of what kind of number a value is. */
public final class ValueChecks {
    private ValueChecks() {}

    /** Of a class, with either sign. */
    public static Check ofClass(FloatClass floatClass) {
        return trait(
                () -> "a " + floatClass.describe() + (floatClass.describe().endsWith("NaN") ? "" : " number"),
                value -> value.floatClass() == floatClass);
    }

    /** A zero of this sign. */
    public static Check zero(boolean negative) {
        return trait(
                () -> negative ? "negative zero" : "positive zero",
                value -> value.isZero() && value.isNegative() == negative);
    }

    /** A NaN of either kind and sign whose fraction, less the quiet bit, is this. */
    public static Check nanPayload(long payload) {
        if (payload < 0) {
            throw new IllegalArgumentException("a NaN payload must be zero or more, but was " + payload);
        }
        return trait(
                () -> "a NaN with payload 0x" + Long.toHexString(payload).toUpperCase(Locale.ROOT),
                value -> value.isNaN() && value.nanPayload().equals(BigInteger.valueOf(payload)));
    }

    /** This pattern, for a format of at most 32 bits. */
    public static Check bits(int pattern) {
        return bits(pattern, true);
    }

    /** This pattern, zero- or sign-extended. */
    public static Check bits(long pattern) {
        return bits(pattern, false);
    }

    /** The nearest value to a real number, ties to even. Zero may have either sign, as real numbers have none. */
    public static Check correctlyRounded(BigDecimal exact) {
        Objects.requireNonNull(exact, "the exact value is null");
        return ofScalar(() -> "the correctly rounded value of " + Decimals.text(exact, 40), (value, options) -> {
            boolean nearest = exact.signum() == 0
                    ? value.isZero()
                    : value.equals(value.format().round(exact));
            return nearest ? null : new Mismatch.Misrounded(value, exact);
        });
    }

    /** A value whose every float a format holds with no rounding. */
    public static Check exactlyRepresentableIn(FloatFormat format) {
        return new Check(FaultSearch.forValuesNotIn(Objects.requireNonNull(format, "format is null")));
    }

    /** A value with no infinity or NaN. */
    public static Check allFinite() {
        return new Check(new FaultSearch(
                () -> "not finite",
                () -> "a finite number",
                (grid, value) -> !Double.isFinite(value),
                value -> !value.isFinite()));
    }

    /** A value with no subnormal. */
    public static Check noSubnormals() {
        return new Check(new FaultSearch(
                () -> "subnormal",
                () -> "a number that is not subnormal",
                Grid::isSubnormal,
                value -> value.floatClass() == FloatClass.SUBNORMAL));
    }

    static Check ofScalar(Supplier<String> goal, ScalarCheck.Test test) {
        return new Check(new ScalarCheck(goal, test));
    }

    private static Check bits(long pattern, boolean isInt) {
        Supplier<String> hex = () -> "0x"
                + (isInt ? Integer.toHexString((int) pattern) : Long.toHexString(pattern)).toUpperCase(Locale.ROOT);
        return ofScalar(() -> "a number with the bits " + hex.get(), (value, options) -> {
            if (isInt && value.format().width() > Integer.SIZE) {
                throw new IllegalArgumentException("the int " + hex.get() + " is a 32-bit pattern, but the value is a "
                        + value.format().describe() + "; write all its bits as a long");
            }
            FloatValue expected = value.format().fromBits(pattern);
            return value.equals(expected) ? null : new ScalarMismatch(value, expected, new Criterion.SameBits());
        });
    }

    private static Check trait(Supplier<String> goal, Predicate<FloatValue> holds) {
        return ofScalar(
                goal, (value, options) -> holds.test(value) ? null : new Mismatch.MissingTrait(goal.get(), value));
    }
}
