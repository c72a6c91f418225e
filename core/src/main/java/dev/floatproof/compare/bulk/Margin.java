package dev.floatproof.compare.bulk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import java.util.ArrayList;
import java.util.List;

/** A test that implies a tolerance even when it is evaluated with rounding, in float or double lanes. */
sealed interface Margin {
    /** A bound on {@code |e|}, since no count of ULPs reaches an expected value that overflows the actual's format. */
    double ceiling();

    /** {@code |a - e| * gapScale <= |e| * weight + offset}. The scale is an integer, so underflow loses nothing of that product. */
    record Linear(double gapScale, double weight, double offset, double ceiling) implements Margin {}

    /**
     * Adding {@code |a - e| * gapScale} leaves {@code smaller * lift} unchanged, so it is at most half a ULP of that.
     * The lift is a power of two that keeps the scaled gap clear of underflow.
     */
    record Absorbed(double gapScale, double lift, double ceiling) implements Margin {}

    static List<Margin> allFor(Tolerance tolerance, FloatFormat format, FloatFormat lanes) {
        // Many times the few roundings below and in the lanes.
        double slack = 16 * lanes.machineEpsilon();
        boolean floats = lanes == FloatFormat.BINARY32;
        double largest = floats ? Float.MAX_VALUE : Double.MAX_VALUE;
        // Subnormal limits are rounded too coarsely for the slack to cover.
        double smallest = 4 * (floats ? Float.MIN_NORMAL : Double.MIN_NORMAL);
        double stated = Math.min(tolerance.absolutePart().orElse(0), largest);
        double absolute = stated < smallest ? 0 : stated * (1 - slack);
        double ratio = tolerance.relativePart().orElse(0);
        double ceiling = Double.POSITIVE_INFINITY;

        List<Margin> margins = new ArrayList<>();
        if (ratio >= lanes.unitRoundoff()) {
            margins.add(new Linear(Math.ceil((1 + slack) / ratio), 1, 0, ceiling));
        }
        if (tolerance.ulpsPart().isPresent()) {
            // Few enough steps that the subtraction is exact. A finer expected may lie up to half a step farther.
            double steps = (double) Math.min(tolerance.ulpsPart().getAsLong(), 1L << (format.precision() - 3));
            double laneUlps = Math.scalb(steps + 0.4375, lanes.precision() - format.precision());
            double lift = Math.scalb(1.0, 2 * lanes.precision());
            ceiling = format == lanes ? ceiling : format.maxValue().doubleValue();
            margins.add(new Absorbed(lift / (2 * laneUlps) * (1 + slack), lift, ceiling));
            // A ULP is more than the unit roundoff times the smaller number, which is over 7/8 of either.
            ratio = Math.max(ratio, steps * format.unitRoundoff() * 7 / 8);
        }
        if (absolute > 0 && ratio >= lanes.unitRoundoff() / 2) {
            // The mean of two limits is at most the larger, and is cheaper to vectorise than a maximum.
            double scale = Math.ceil((1 + slack) / ratio);
            margins.add(new Linear(2 * scale, 1, Math.min(absolute * scale, largest), ceiling));
        }
        if (absolute > 0 || margins.isEmpty()) {
            margins.add(new Linear(1, 0, absolute, Double.POSITIVE_INFINITY));
        }
        return margins;
    }
}
