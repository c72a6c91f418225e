package dev.floatproof.format;

import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.BigInteger;

/** The real number {@code digits * 10^tens * 2^twos} with a sign, and the integer arithmetic that rounds it. */
record ExactNumber(boolean negative, BigInteger digits, long tens, long twos) implements Source {
    /** Well past binary128's exponents. Beyond it the answer is known, and powers of ten would take too long. */
    private static final int REACH = 20_000;

    static ExactNumber of(BigDecimal value) {
        return new ExactNumber(value.signum() < 0, value.unscaledValue().abs(), -(long) value.scale(), 0);
    }

    static ExactNumber of(FloatValue finite) {
        return new ExactNumber(finite.isNegative(), finite.significand(), 0, finite.ulpExponent());
    }

    @Override
    public FloatValue roundTo(FloatFormat format) {
        if (isZero() || !isWithinReach()) {
            return isZero() || roughLog2() < 0 ? format.assemble(negative, BigInteger.ZERO) : format.overflow(negative);
        }
        Rounding.Steps steps = stepsTo(format);
        BigInteger kept = steps.roundsUp() ? steps.keptBits().add(BigInteger.ONE) : steps.keptBits();
        // Adding lets the hidden bit, and any carry out of it, raise the exponent field.
        BigInteger magnitude = BigInteger.valueOf(Math.max(steps.biasedExponent() - 1, 0))
                .shiftLeft(format.fractionBits())
                .add(kept);
        return magnitude.compareTo(format.maxFiniteBits()) > 0
                ? format.overflow(negative)
                : format.assemble(negative, magnitude);
    }

    boolean isZero() {
        return digits.signum() == 0;
    }

    boolean isWithinReach() {
        return Math.abs(roughLog2()) < REACH;
    }

    /** For a nonzero number within reach. */
    Rounding.Steps stepsTo(FloatFormat format) {
        BigInteger numerator = tens > 0 ? digits.multiply(Decimals.powerOfFive((int) tens)) : digits;
        BigInteger denominator = Decimals.powerOfFive((int) Math.max(-tens, 0));
        int power = (int) (tens + twos);

        int excess = numerator.bitLength() - denominator.bitLength();
        int exponent = power + (numerator.shiftRight(excess).compareTo(denominator) >= 0 ? excess : excess - 1);

        int guardExponent = Math.max(exponent, format.minExponent()) - format.precision();
        int shift = power - guardExponent;
        // Shifting before dividing drops the same bits, and leaves no division at all for a binary number.
        BigInteger shifted = numerator.shiftLeft(shift);
        BigInteger[] division =
                tens < 0 ? shifted.divideAndRemainder(denominator) : new BigInteger[] {shifted, BigInteger.ZERO};
        return new Rounding.Steps(
                exponent,
                Math.max(exponent + format.bias(), 0),
                division[0].shiftRight(1),
                division[0].testBit(0),
                division[1].signum() != 0 || numerator.getLowestSetBit() < -shift);
    }

    /** For a nonzero number within reach. */
    BigDecimal toBigDecimal() {
        return Decimals.exact(negative ? digits.negate() : digits, (int) twos).scaleByPowerOfTen((int) tens);
    }

    private long roughLog2() {
        return digits.bitLength() + twos + tens * 33_219 / 10_000;
    }
}
