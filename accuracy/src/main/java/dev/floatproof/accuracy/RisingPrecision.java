package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.function.Function;

/** Raises the precision until two evaluations agree, and the value is clear of every double and every rounding tie. */
final class RisingPrecision {
    private static final int FIRST_DIGITS = 32;
    private static final int AGREED_DIGITS = 26;

    /** How many of an evaluation's last digits may be noise. */
    private static final int NOISY_DIGITS = 8;

    private static final BigDecimal HALF = new BigDecimal("0.5");

    private RisingPrecision() {}

    /** For a formula of ours, which never cancels unseen. */
    static BigDecimal confirm(Function<MathContext, BigDecimal> formula) {
        return confirm(formula, 0, 1);
    }

    /**
     * For a user's formula, which is expected to lose so many digits. It may also cancel to nothing, so it is believed to lie
     * on a breakpoint only at a precision that spans all the doubles.
     */
    static BigDecimal confirmUnknown(Function<MathContext, BigDecimal> formula, int lostDigits) {
        return confirm(formula, lostDigits, 2);
    }

    private static BigDecimal confirm(Function<MathContext, BigDecimal> formula, int lostDigits, int firstExactStep) {
        BigDecimal previous = evaluate(formula, FIRST_DIGITS + lostDigits);
        int[] steps = {12, 70 + 2 * lostDigits, 400 + 2 * lostDigits, 500 + 2 * lostDigits};
        for (int step : steps) {
            BigDecimal value = evaluate(formula, FIRST_DIGITS + lostDigits + step);
            if (value.signum() != 0 && Math.abs(Decimals.exponent(value)) > RealValue.MAX_EXPONENT) {
                return value;
            }
            BigDecimal doubt = value.subtract(previous).abs();
            if (doubt.compareTo(value.abs().scaleByPowerOfTen(-AGREED_DIGITS)) <= 0) {
                BigDecimal breakpoint = nearestBreakpoint(value);
                BigDecimal clearance = value.subtract(breakpoint).abs();
                if (clearance.compareTo(doubt.scaleByPowerOfTen(2)) > 0) {
                    return value;
                }
                if (step >= steps[firstExactStep]) {
                    // Still on the breakpoint at over 100 digits: it is exact there, as the cube root of 27 is.
                    return clearance.compareTo(value.abs().scaleByPowerOfTen(NOISY_DIGITS - FIRST_DIGITS - step)) <= 0
                            ? breakpoint
                            : value;
                }
            }
            previous = value;
        }
        throw new ArithmeticException("its value does not settle as the precision rises");
    }

    private static BigDecimal evaluate(Function<MathContext, BigDecimal> formula, int digits) {
        return Objects.requireNonNull(
                formula.apply(new MathContext(digits, RoundingMode.HALF_EVEN)), "the reference gave null");
    }

    /** The nearest double, or the nearest tie between two. */
    private static BigDecimal nearestBreakpoint(BigDecimal value) {
        FloatValue nearest = FloatFormat.BINARY64.round(value);
        if (!nearest.isFinite()) {
            return BigDecimal.ZERO;
        }
        BigDecimal exact = nearest.exactValue();
        FloatValue other = value.compareTo(exact) > 0 ? nearest.nextUp() : nearest.nextDown();
        BigDecimal tie = other.isFinite() ? exact.add(other.exactValue()).multiply(HALF) : exact;
        return value.subtract(tie).abs().compareTo(value.subtract(exact).abs()) < 0 ? tie : exact;
    }
}
