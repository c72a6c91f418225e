package dev.floatproof.jqwik;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Which values are simpler than which: zero, then short decimals near one, then infinity, then NaN. */
final class Simplicity {
    private static final int LEADING_DIGITS = 15;
    private static final int INFINITY_COST = 1_000;

    private Simplicity() {}

    /** Lower is simpler. All NaNs rank alike, since jqwik's cache cannot tell boxed ones apart. */
    static long[] rank(FloatValue value) {
        long sign = value.isNegative() ? 1 : 0;
        if (!value.isFinite()) {
            return value.isNaN() ? new long[] {INFINITY_COST + 1, 0, 0, 0} : new long[] {INFINITY_COST, 0, 0, sign};
        }
        if (value.isZero()) {
            return new long[] {0, 0, 0, sign};
        }
        BigDecimal decimal = value.shortestDecimal().abs();
        long exponent = Decimals.exponent(decimal);
        long cost = 2L * decimal.precision() + Long.SIZE - Long.numberOfLeadingZeros(Math.abs(exponent));
        return new long[] {
            cost,
            exponent < 0 ? -2 * exponent - 1 : 2 * exponent,
            decimal.round(new MathContext(LEADING_DIGITS, RoundingMode.DOWN))
                    .unscaledValue()
                    .longValue(),
            sign
        };
    }

    /** Simpler values of the domain, the boldest first. */
    static Stream<FloatValue> simplerThan(FloatValue value, Domain domain) {
        FloatFormat format = value.format();
        Stream<FloatValue> constants = DoubleStream.of(0, 1, 2, 0.1, 0.5).mapToObj(format::round);
        Stream<FloatValue> magnitudes = value.isFinite()
                ? nearer(value.abs()).map(format::round)
                : Stream.of(format.maxValue(), format.maxValue().nextUp());
        // Its own sign comes first, so that jqwik's pairwise shrinking keeps x and -x in step.
        Stream<FloatValue> signed = Stream.concat(constants, magnitudes)
                .flatMap(magnitude -> value.isNaN()
                        ? Stream.of(magnitude, magnitude.negate())
                        : Stream.of(value.isNegative() ? magnitude.negate() : magnitude));
        Stream<FloatValue> flipped = Stream.concat(
                Stream.of(value.abs()), DoubleStream.of(0.0, -0.0, 1, -1).mapToObj(format::round));
        long[] rank = rank(value);
        return Stream.concat(Stream.concat(signed, flipped), domain.ends())
                .distinct()
                .filter(candidate -> domain.contains(candidate) && Arrays.compare(rank(candidate), rank) < 0);
    }

    /** Decimals with an exponent nearer zero, with fewer digits, or with smaller ones. */
    private static Stream<BigDecimal> nearer(FloatValue positive) {
        BigDecimal decimal = positive.shortestDecimal();
        int exponent = (int) Decimals.exponent(decimal);
        List<BigDecimal> nearer = new ArrayList<>();
        for (int move = exponent; move != 0; move /= 2) {
            nearer.add(BigDecimal.ONE.scaleByPowerOfTen(exponent - move));
            nearer.add(BigDecimal.valueOf(9).scaleByPowerOfTen(exponent - move));
        }
        for (int digits = 1; digits < decimal.precision(); digits++) {
            nearer.add(decimal.round(new MathContext(digits, RoundingMode.DOWN)));
            nearer.add(decimal.round(new MathContext(digits, RoundingMode.UP)));
        }
        for (int move = exponent; move != 0; move /= 2) {
            nearer.add(decimal.scaleByPowerOfTen(-move));
        }
        if (decimal.precision() <= 3) {
            for (int step = decimal.unscaledValue().intValue() / 2; step > 0; step /= 2) {
                nearer.add(decimal.subtract(BigDecimal.valueOf(step, decimal.scale())));
            }
        }
        return nearer.stream();
    }
}
