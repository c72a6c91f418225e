package dev.floatproof.format;

import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;

/**
 * How a number came to be stored, as data. It is worked out with integers only.
 *
 * @param result the stored value
 * @param decision which way the number was rounded, and why
 * @param input the exact number; empty for an infinity, a NaN, or an exponent far outside every format
 * @param steps the bits that decided; empty where {@code input} is empty or zero
 */
public record Rounding(FloatValue result, Decision decision, Optional<BigDecimal> input, Optional<Steps> steps) {
    /** Why the result is what it is. Down and up are in magnitude. */
    public enum Decision {
        /** The format holds the number, zero, infinity or NaN as it is. */
        EXACT,
        /** The dropped bits were less than half a ULP. */
        DOWN,
        /** The dropped bits were more than half a ULP. */
        UP,
        /** Exactly half a ULP was dropped and the kept bits were even. */
        TIE_DOWN,
        /** Exactly half a ULP was dropped and the kept bits were odd. */
        TIE_UP,
        /** The rounded magnitude is past the largest finite value. */
        OVERFLOW
    }

    /**
     * A magnitude cut at the format's last place.
     *
     * @param exponent the power of two that scales the number into [1, 2)
     * @param biasedExponent the exponent field before rounding; 0 below the normal range
     * @param keptBits the significand before rounding, hidden bit included
     * @param guard the first dropped bit
     * @param sticky whether any later bit is set
     */
    public record Steps(int exponent, int biasedExponent, BigInteger keptBits, boolean guard, boolean sticky) {
        /** Returns whether rounding to nearest, ties to even, adds one to the kept bits. */
        public boolean roundsUp() {
            return guard && (sticky || keptBits.testBit(0));
        }

        private Decision decision() {
            if (!guard) {
                return sticky ? Decision.DOWN : Decision.EXACT;
            }
            if (sticky) {
                return Decision.UP;
            }
            return roundsUp() ? Decision.TIE_UP : Decision.TIE_DOWN;
        }
    }

    /**
     * Follows {@link FloatFormat#parse} step by step.
     *
     * @throws NumberFormatException where {@code parse} does
     */
    public static Rounding of(String text, FloatFormat format) {
        return of(new NumberText(text).read(format), format);
    }

    /** Follows {@link FloatFormat#round(BigDecimal)} step by step. */
    public static Rounding of(BigDecimal value, FloatFormat format) {
        return of(ExactNumber.of(value), format);
    }

    private static Rounding of(Source source, FloatFormat format) {
        FloatValue result = source.roundTo(format);
        if (source instanceof ExactNumber number) {
            if (number.isZero()) {
                return new Rounding(result, Decision.EXACT, Optional.of(BigDecimal.ZERO), Optional.empty());
            }
            Optional<Steps> steps = number.isWithinReach() ? Optional.of(number.stepsTo(format)) : Optional.empty();
            Decision decision =
                    result.isFinite() ? steps.map(Steps::decision).orElse(Decision.DOWN) : Decision.OVERFLOW;
            return new Rounding(result, decision, steps.map(_ -> number.toBigDecimal()), steps);
        }
        if (result.isFinite()) {
            return of(ExactNumber.of(result), format);
        }
        boolean lostInfinity =
                result.isNaN() && !((Source.Stored) source).value().isNaN();
        return new Rounding(
                result, lostInfinity ? Decision.OVERFLOW : Decision.EXACT, Optional.empty(), Optional.empty());
    }

    /** Returns the stored value minus the input, where both are known and finite. */
    public Optional<BigDecimal> error() {
        return input.filter(_ -> result.isFinite())
                .map(exact -> result.exactValue().subtract(exact));
    }

    /** Returns {@link #error} in ULPs of the input's binade. */
    public Optional<BigDecimal> errorInUlps() {
        FloatFormat format = result.format();
        int binade = Math.max(steps.map(Steps::exponent).orElse(0), format.minExponent());
        return error().map(error -> error.multiply(Decimals.powerOfTwo(format.fractionBits() - binade)));
    }
}
