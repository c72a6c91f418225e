package dev.floatproof.jqwik;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.math.BigInteger;

/**
 * A run of consecutive bit patterns, by key. Keys put every pattern in one order: negative NaNs, the numbers with -0.0
 * at -1 and 0.0 at 0, then positive NaNs.
 */
record Span(BigInteger low, BigInteger high) {
    static BigInteger keyOf(FloatValue value) {
        int width = value.format().width();
        if (!value.isNegative()) {
            return value.bits();
        }
        return width <= Long.SIZE
                ? BigInteger.valueOf(~(value.bits().longValue() ^ (1L << (width - 1))))
                : value.abs().bits().not();
    }

    static FloatValue valueAt(FloatFormat format, BigInteger key) {
        return key.signum() < 0 ? format.fromBits(key.not()).negate() : format.fromBits(key);
    }

    boolean contains(BigInteger key) {
        return low.compareTo(key) <= 0 && key.compareTo(high) <= 0;
    }

    BigInteger size() {
        return high.subtract(low).add(BigInteger.ONE).max(BigInteger.ZERO);
    }

    Span overlap(Span other) {
        return new Span(low.max(other.low), high.min(other.high));
    }

    Span negate() {
        return new Span(high.not(), low.not());
    }
}
