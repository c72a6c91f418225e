package dev.floatproof.internal.scan;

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
    /** What a gap may have on top of a whole count of steps, and still round to that count. */
    double STEP_ALLOWANCE = 7.0 / 16;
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

    /**
     * Returns margins that each imply a tolerance. Below, {@code g = |a - e|}, {@code u} is the lanes' unit roundoff and
     * {@code p} the precision of the actual's format. Each bound holds over the reals.
     *
     * <p><b>Slack.</b> A test rounds at most four times in the lanes: the gap, two products and a sum. Its constants are
     * rounded at most four more times here. So its two sides are off by a factor of at most {@code (1 + u)^8 < 1 + 9u},
     * and tightening it by {@code 32u} covers that. A difference that underflows is exact, and so is its product with
     * an integer, which is why scales are rounded up to one.
     *
     * <p><b>Relative.</b> {@code g / r <= |e|} gives {@code g <= r * max(|a|, |e|)}.
     *
     * <p><b>ULPs.</b> {@code s = |e| - g} is at most both magnitudes, so between them no step is shorter than {@code
     * ulp(s)}. If adding {@code g / (2k)} leaves {@code s} unchanged, then {@code g <= k * ulp(s)}. Rounding {@code e}
     * to the format moves it by at most half a step, so at most {@code k + 1/2} steps lie between the two, and that is
     * below {@code n + 1} for any {@code k < n + 1/2}. {@link #STEP_ALLOWANCE} takes {@code k = n + 7/16}: exact in
     * binary, and with room for an {@code e} that is finer than the format. With {@code n <= 2^(p-3)}, {@code g} is at
     * most about a quarter of {@code s}, so the numbers have one sign and both subtractions are exact.
     *
     * <p><b>ULPs as a ratio.</b> A step is longer than {@code 2^-p * s}. If {@code g <= (7/8) * n * 2^-p * |e|}, then
     * with {@code n <= 2^(p-3)} we have {@code g < |e| / 8}, so {@code s > (7/8) * |e|} and {@code g < n * ulp(s)}.
     *
     * <p><b>ULP error.</b> {@code ulp(s) <= ulp(e)}, so {@code k = x} will do. Where the lanes have the actual's format,
     * the gap is a whole multiple of {@code ulp(s)}, so {@code k = floor(x) + 7/16} does too, and proves a gap of just
     * {@code x} ULPs.
     *
     * <p><b>Two parts.</b> {@code 2g <= r * |e| + t} puts {@code g} below the mean of two limits, and so below the larger.
     */
    static List<Margin> allFor(Tolerance tolerance, FloatFormat format, FloatFormat lanes) {
        double slack = 32 * lanes.unitRoundoff();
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
        double error = tolerance.ulpErrorPart().orElse(-1);
        if (tolerance.ulpsPart().isPresent() || error >= (format == lanes ? 0 : STEP_ALLOWANCE)) {
            double most = Math.scalb(1.0, format.precision() - 3);
            double count = Math.min((double) tolerance.ulpsPart().orElse(-1), most);
            double steps = Math.max(count, Math.min(error, most));
            double allowed =
                    format == lanes ? Math.floor(steps) + STEP_ALLOWANCE : Math.max(count + STEP_ALLOWANCE, steps);
            double laneUlps = Math.scalb(allowed, lanes.precision() - format.precision());
            double lift = Math.scalb(1.0, 2 * lanes.precision());
            ceiling = format == lanes
                    ? null
                    : LinearMargin.absolute(format.maxValue().doubleValue());
            margins.add(new AbsorbedMargin(lift / (2 * laneUlps) * (1 + slack), lift, ceiling));

            ratio = Math.max(ratio, steps * format.unitRoundoff() * 7 / 8);
        }
        if (absolute > 0 && ratio >= lanes.unitRoundoff() / 2) {
            // A mean is cheaper to vectorise than a maximum.
            double scale = Math.ceil((1 + slack) / ratio);
            margins.add(new LinearMargin(2 * scale, 1, Math.min(absolute * scale, largest), ceiling));
        }
        if (absolute > 0 || margins.isEmpty()) {
            margins.add(LinearMargin.absolute(absolute));
        }
        return margins;
    }
}
