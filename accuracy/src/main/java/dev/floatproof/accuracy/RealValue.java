package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a function should give.
 *
 * @param value the real number; null for a NaN or an infinity
 * @param special that NaN or infinity, or the signed zero where the sign is known; otherwise null
 * @param isStandIn whether the true number is so far outside every double that {@code value} only stands for it
 * @param isPole whether any infinity or NaN is right
 */
record RealValue(@Nullable BigDecimal value, @Nullable Double special, boolean isStandIn, boolean isPole) {
    static final int MAX_EXPONENT = 400;
    static final RealValue POLE = new RealValue(null, Double.POSITIVE_INFINITY, false, true);

    RealValue(@Nullable BigDecimal value, @Nullable Double special, boolean isStandIn) {
        this(value, special, isStandIn, false);
    }

    static RealValue of(BigDecimal value) {
        if (Objects.requireNonNull(value, "the reference gave null").signum() == 0) {
            return new RealValue(BigDecimal.ZERO, null, false);
        }
        long exponent = Decimals.exponent(value);
        return Math.abs(exponent) <= MAX_EXPONENT
                ? new RealValue(value, null, false)
                : new RealValue(
                        BigDecimal.valueOf(value.signum()).scaleByPowerOfTen(Long.signum(exponent) * MAX_EXPONENT),
                        null,
                        true);
    }

    static RealValue of(double exact) {
        return new RealValue(
                Double.isFinite(exact) ? new BigDecimal(exact) : null,
                Double.isFinite(exact) && exact != 0 ? null : exact,
                false);
    }

    /** Returns whether two answers agree, however many zeros end them. */
    boolean isSameAs(RealValue other) {
        return Objects.equals(special, other.special)
                && (value == null || other.value == null || value.compareTo(other.value) == 0);
    }

    FloatValue nearestIn(FloatFormat format) {
        return special != null ? format.round(special.doubleValue()) : format.round(Objects.requireNonNull(value));
    }

    /** False only for a zero that came as a real number. */
    boolean hasSign() {
        return special != null || Objects.requireNonNull(value).signum() != 0;
    }
}
