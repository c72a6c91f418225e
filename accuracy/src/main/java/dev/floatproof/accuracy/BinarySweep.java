package dev.floatproof.accuracy;

import java.util.List;
import java.util.Objects;

/** A function of two arguments and its reference, ready for inputs. */
public final class BinarySweep extends Sweep<BinarySweep> {
    BinarySweep(Experiment experiment) {
        super(experiment);
    }

    @Override
    BinarySweep with(Experiment changed) {
        return new BinarySweep(changed);
    }

    /** Measures at one pair. */
    public AccuracyResult atPair(double x, double y) {
        return atPairs(new double[] {x}, new double[] {y});
    }

    /** Measures at each {@code (x[i], y[i])}. */
    public AccuracyResult atPairs(double[] x, double[] y) {
        return experiment.run(new GivenInputs(experiment.format(), x, Objects.requireNonNull(y, "y is null")));
    }

    /** Samples both arguments from one closed range. */
    public AccuracyResult over(double low, double high) {
        return over(low, high, low, high);
    }

    /** Samples each argument from its own closed range, as {@link UnarySweep#over} does, with all pairs of edge values. */
    public AccuracyResult over(double xLow, double xHigh, double yLow, double yHigh) {
        List<Range> ranges =
                List.of(Range.within(experiment.format(), xLow, xHigh), Range.within(experiment.format(), yLow, yHigh));
        return experiment.run(new SampledInputs(ranges, experiment.samples(), experiment.seed()));
    }
}
