package dev.floatproof.jqwik;

import java.util.stream.DoubleStream;

/** Decimals as people type them, without the cost of a {@code BigDecimal}. */
final class TypedDecimals {
    /** The powers of ten that a double holds exactly. */
    private static final double[] POWERS =
            DoubleStream.iterate(1, power -> 10 * power).limit(23).toArray();

    private TypedDecimals() {}

    static double powerOfTen(int exponent) {
        return Math.abs(exponent) >= POWERS.length
                ? StrictMath.pow(10, exponent)
                : exponent < 0 ? 1 / POWERS[-exponent] : POWERS[exponent];
    }

    /**
     * Rounds a value to about so many digits, and returns the double nearest to a whole multiple of that decimal. A value
     * too far from one for that is only multiplied.
     */
    static double multiple(double value, int digits, int times) {
        int places = digits - 1 - Math.floorDiv(Math.getExponent(value) * 30_103, 100_000);
        if (Math.abs(places) >= POWERS.length) {
            return value * times;
        }
        // Both operands are exact, so the one rounding gives the nearest double.
        return places < 0
                ? Math.rint(value / POWERS[-places]) * times * POWERS[-places]
                : Math.rint(value * POWERS[places]) * times / POWERS[places];
    }
}
