package dev.floatproof.internal.exact;

import dev.floatproof.format.FloatFormat;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** The values of a format no wider than {@code double}, counted without allocating. */
public final class Grid {
    private static final Map<FloatFormat, Grid> GRIDS = new EnumMap<>(FloatFormat.class);

    static {
        for (FloatFormat format : FloatFormat.values()) {
            if (format.width() <= Double.SIZE) {
                GRIDS.put(format, new Grid(format));
            }
        }
    }

    /** The floats. */
    public static final Grid FLOAT = of(FloatFormat.BINARY32);

    /** The doubles. */
    public static final Grid DOUBLE = of(FloatFormat.BINARY64);

    private static final int DOUBLE_FRACTION_BITS = 52;

    private final FloatFormat format;
    private final int fractionBits;
    private final int minExponent;
    private final long maxPosition;

    private Grid(FloatFormat format) {
        this.format = format;
        fractionBits = format.fractionBits();
        minExponent = format.minExponent();
        maxPosition = format.maxValue().bits().longValue();
    }

    /** Returns a format's grid, or refuses a format whose values a double cannot hold. */
    public static Grid of(FloatFormat format) {
        Grid grid = GRIDS.get(Objects.requireNonNull(format, "format is null"));
        if (grid == null) {
            throw new IllegalArgumentException("tolerances apply to formats no wider than double, not to "
                    + format.describe() + "; use Ulps.distance or isCorrectlyRounded");
        }
        return grid;
    }

    /** Returns the format. */
    public FloatFormat format() {
        return format;
    }

    /** Returns whether a finite number is still finite once rounded to the format. */
    public boolean isInRange(double value) {
        return position(value) <= maxPosition;
    }

    /** Returns whether the format holds this very number, infinity or some NaN. */
    public boolean holds(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) || format.hasInfinities();
        }
        if (fractionBits == DOUBLE_FRACTION_BITS) {
            return true;
        }
        double ulps = inUlps(value, binade(value));
        return ulps == Math.rint(ulps) && isInRange(value);
    }

    /** Returns whether a value of the format is subnormal in it. */
    public boolean isSubnormal(double value) {
        return value != 0 && Math.getExponent(value) < minExponent;
    }

    /**
     * Returns {@code count} times the spacing in a number's binade. Where that underflows it is rounded down, which
     * leaves it on the same side of every gap between doubles.
     */
    public double ulpsAt(double value, double count) {
        int exponent = binade(value) - fractionBits;
        double length = Math.scalb(count, exponent);
        return length <= Double.MIN_NORMAL && Math.scalb(length, -exponent) > count ? Math.nextDown(length) : length;
    }

    /** Returns the steps between two numbers in range, each rounded to the format, as an unsigned long. */
    public long steps(double a, double b) {
        long first = position(a);
        long second = position(b);
        // Sign bits, since comparisons would be mispredicted on data of random sign.
        boolean sameSign = (Double.doubleToRawLongBits(a) ^ Double.doubleToRawLongBits(b)) >= 0;
        return sameSign ? Math.abs(first - second) : first + second;
    }

    /** The steps from zero to the nearest value, which are also the bits of its magnitude. */
    private long position(double value) {
        if (fractionBits == DOUBLE_FRACTION_BITS) {
            return Double.doubleToRawLongBits(value) & Long.MAX_VALUE;
        }
        if (format == FloatFormat.BINARY32) {
            return Float.floatToRawIntBits((float) value) & Integer.MAX_VALUE;
        }
        int binade = binade(value);
        return ((long) (binade - minExponent) << fractionBits) + (long) Math.rint(inUlps(value, binade));
    }

    private int binade(double value) {
        return Math.max(Math.getExponent(value), minExponent);
    }

    private double inUlps(double value, int binade) {
        return Math.abs(value)
                * Double.longBitsToDouble((long) (Double.MAX_EXPONENT + fractionBits - binade) << DOUBLE_FRACTION_BITS);
    }
}
