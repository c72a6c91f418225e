package dev.floatproof.internal.exact;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A sum or a dot product: its exact value, and how far a correct floating-point evaluation in any order can be from it.
 *
 * <p>With {@code k} roundings on any path from an input to the result and unit roundoff {@code u}, the error is at most
 * {@code gamma(k) = k*u / (1 - k*u)} times the sum of the terms' magnitudes (Higham, Accuracy and Stability of Numerical
 * Algorithms, chapters 3 and 4). A product or conversion that underflows adds up to half the smallest subnormal more.
 */
public final class Reduction {
    /** Past this {@code n * u}, whole terms could go missing inside the bound. */
    private static final double MAX_ROUNDOFF = 1e-3;

    private static final MathContext UPWARD = new MathContext(40, RoundingMode.UP);

    private final Numbers x;
    private final @Nullable Numbers y;
    private final BigDecimal positive;
    private final BigDecimal negative;

    private Reduction(Numbers x, @Nullable Numbers y) {
        this.x = x;
        this.y = y;
        // An index, since a branch on random signs would be mispredicted half the time.
        Accumulator[] bySign = {new Accumulator(), new Accumulator()};
        for (int i = 0; i < x.size(); i++) {
            double first = finite(x, i);
            if (y == null) {
                bySign[signBit(first)].add(first);
            } else {
                double second = finite(y, i);
                bySign[signBit(first) ^ signBit(second)].addProduct(first, second);
            }
        }
        positive = bySign[0].value();
        negative = bySign[1].value();
    }

    /** Returns the sum of some terms. */
    public static Reduction sumOf(Numbers terms) {
        return new Reduction(terms, null);
    }

    /** Returns the dot product of two vectors. */
    public static Reduction dotProductOf(Numbers first, Numbers second) {
        if (first.size() != second.size()) {
            throw new IllegalArgumentException(
                    "a dot product needs equal lengths, but they are " + first.size() + " and " + second.size());
        }
        return new Reduction(first, second);
    }

    /** Returns the unrounded result. */
    public BigDecimal exactValue() {
        return positive.add(negative);
    }

    /** Returns the sum of the terms' magnitudes. */
    public BigDecimal magnitude() {
        return positive.subtract(negative);
    }

    /** Names the reduction, such as {@code sum of 3 terms}. */
    public String describe() {
        return (y == null ? "sum of " : "dot product of ") + x.size() + (x.size() == 1 ? " term" : " terms");
    }

    /** Returns the greatest error of a correct evaluation in a format, or refuses where a bound would prove nothing. */
    public BigDecimal errorBound(FloatFormat format) {
        double roundoff = x.size() * format.unitRoundoff();
        if (roundoff > MAX_ROUNDOFF) {
            throw new IllegalArgumentException(
                    "the rounding bound for a " + describe() + " in " + format.describe() + " proves nothing: n*u is "
                            + Decimals.text(new BigDecimal(roundoff), 4)
                            + ", above 0.001, so whole terms could be lost unnoticed; compare with ExactSum under a tolerance of your own");
        }
        Grid grid = Grid.of(format);
        Conversion first = convert(x, y, grid);
        Conversion second = y == null ? Conversion.NONE : convert(y, x, grid);
        int operations = y == null ? Math.max(x.size() - 1, 0) : x.size();
        BigDecimal relative = new BigDecimal((operations + first.roundings + second.roundings) * format.unitRoundoff());
        // In halves of the smallest subnormal. Additions are exact when they underflow.
        BigDecimal underflows =
                first.underflows.add(second.underflows).add(BigDecimal.valueOf(y == null ? 0 : nonzeroProducts(y)));
        BigDecimal absolute = underflows.multiply(Decimals.powerOfTwo(format.minExponent() - format.precision()));
        BigDecimal bound =
                relative.multiply(magnitude()).add(absolute).divide(BigDecimal.ONE.subtract(relative), UPWARD);

        if (positive.max(negative.negate())
                        .add(bound)
                        .compareTo(format.maxValue().exactValue())
                > 0) {
            throw new IllegalArgumentException("a partial sum of this " + describe() + " can overflow "
                    + format.describe() + " in some order, so no rounding bound holds");
        }
        return bound;
    }

    /** What it costs to bring inputs into a format that does not hold them. */
    private record Conversion(int roundings, BigDecimal underflows) {
        static final Conversion NONE = new Conversion(0, BigDecimal.ZERO);
    }

    private static Conversion convert(Numbers inputs, @Nullable Numbers factors, Grid grid) {
        if (inputs.format() == grid.format()) {
            return Conversion.NONE;
        }
        int roundings = 0;
        Accumulator underflows = new Accumulator();
        for (int i = 0; i < inputs.size(); i++) {
            double input = inputs.get(i);
            if (!grid.isInRange(input)) {
                throw new IllegalArgumentException("element [" + i + "] is " + inputs.value(i) + ", which overflows "
                        + grid.format().describe());
            }
            if (!grid.holds(input)) {
                roundings = 1;
                if (grid.isSubnormal(input)) {
                    underflows.add(factors == null ? 1 : Math.max(Math.abs(factors.get(i)), 1));
                }
            }
        }
        return new Conversion(roundings, underflows.value());
    }

    private long nonzeroProducts(Numbers factors) {
        return IntStream.range(0, x.size())
                .filter(i -> x.get(i) != 0 && factors.get(i) != 0)
                .count();
    }

    private static double finite(Numbers numbers, int index) {
        double value = numbers.get(index);
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(
                    "element [" + index + "] is " + numbers.value(index) + ", and a non-finite term has no exact sum");
        }
        return value;
    }

    private static int signBit(double value) {
        return (int) (Double.doubleToRawLongBits(value) >>> 63);
    }
}
