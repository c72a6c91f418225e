package dev.floatproof.compare.bulk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test that implies a tolerance even when it is evaluated with rounding, in float or double lanes. A pair's excess is
 * zero where the test holds, and positive or NaN elsewhere. So that C2 vectorises the loops, they have no branch, they
 * read no field, and each margin has its own.
 */
sealed interface Margin permits LinearMargin, AbsorbedMargin {
    /** Adds each pair's excess to its lane. C2 vectorises a store only if all three arrays share one index. */
    void addExcess(double[] a, double[] e, double[] lanes, int count);

    void addExcess(float[] a, float[] e, float[] lanes, int count);

    /**
     * Returns zero only if no pair has an excess. A maximum costs more than a sum, so it takes two pairs at a time, one
     * from each half of the range.
     */
    double maxExcess(double[] a, double[] e, int from, int to);

    float maxExcess(float[] a, float[] e, int from, int to);

    /**
     * What {@code e} and zero must pass as well, if anything: no count of ULPs reaches an expected value that overflows
     * the actual's format.
     */
    @Nullable
    Margin ceiling();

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
        Margin ceiling = null;

        List<Margin> margins = new ArrayList<>();
        if (ratio >= lanes.unitRoundoff()) {
            margins.add(new LinearMargin(Math.ceil((1 + slack) / ratio), 1, 0, null));
        }
        if (tolerance.ulpsPart().isPresent()) {
            // Few enough steps that the subtraction is exact. A finer expected may lie up to half a step farther.
            double steps = (double) Math.min(tolerance.ulpsPart().getAsLong(), 1L << (format.precision() - 3));
            double laneUlps = Math.scalb(steps + 0.4375, lanes.precision() - format.precision());
            double lift = Math.scalb(1.0, 2 * lanes.precision());
            ceiling = format == lanes
                    ? null
                    : LinearMargin.absolute(format.maxValue().doubleValue());
            margins.add(new AbsorbedMargin(lift / (2 * laneUlps) * (1 + slack), lift, ceiling));
            // A ULP is more than the unit roundoff times the smaller number, which is over 7/8 of either.
            ratio = Math.max(ratio, steps * format.unitRoundoff() * 7 / 8);
        }
        if (absolute > 0 && ratio >= lanes.unitRoundoff() / 2) {
            // The mean of two limits is at most the larger, and is cheaper to vectorise than a maximum.
            double scale = Math.ceil((1 + slack) / ratio);
            margins.add(new LinearMargin(2 * scale, 1, Math.min(absolute * scale, largest), ceiling));
        }
        if (absolute > 0 || margins.isEmpty()) {
            margins.add(LinearMargin.absolute(absolute));
        }
        return margins;
    }
}
