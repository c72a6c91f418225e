package dev.floatproof.compare.bulk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import java.util.ArrayList;
import java.util.List;

/** An inequality that implies a tolerance even when it is evaluated with rounding, in float or double lanes. */
sealed interface Margin {
    /** {@code |a - e| * gapScale <= |e| * weight + offset}. The scale is an integer, so that product never underflows. */
    record Linear(double gapScale, double weight, double offset) implements Margin {}

    /** {@code |a - e| <= steps * ulp + offset} and {@code |e| <= ceiling}, with the lanes' ULP at the smaller number. */
    record Stepped(double steps, double offset, double ceiling) implements Margin {}

    /** A sum of two halved limits is at most the larger of them, and is cheaper to vectorise than a maximum. */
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

        List<Margin> margins = new ArrayList<>();
        if (ratio >= lanes.unitRoundoff()) {
            double scale = Math.ceil((1 + slack) / ratio);
            margins.add(new Linear(scale, 1, 0));
            if (absolute > 0) {
                margins.add(new Linear(2 * scale, 1, Math.min(absolute * scale, largest)));
            }
        }
        if (tolerance.ulpsPart().isPresent()) {
            // Few enough steps that the subtraction is exact. A finer expected may lie up to half a step farther.
            long whole = Math.min(tolerance.ulpsPart().getAsLong(), 1L << (format.precision() - 3));
            double steps = Math.floor(Math.scalb(whole + 0.4375, lanes.precision() - format.precision()));
            double ceiling = format == lanes
                    ? Double.POSITIVE_INFINITY
                    : format.maxValue().doubleValue();
            margins.add(new Stepped(steps, 0, ceiling));
            if (absolute > 0) {
                margins.add(new Stepped(Math.floor(steps / 2), absolute / 2, ceiling));
            }
        }
        if (absolute > 0 || margins.isEmpty()) {
            margins.add(new Linear(1, 0, absolute));
        }
        return margins;
    }
}
