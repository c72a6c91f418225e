package dev.floatproof.accuracy;

import java.util.Objects;
import java.util.function.BiPredicate;

/** A function of two arguments and its reference, ready for inputs. */
public final class BinarySweep extends Sweep<BinarySweep> {
    BinarySweep(Experiment experiment) {
        super(experiment);
    }

    @Override
    BinarySweep with(Experiment changed) {
        return new BinarySweep(changed);
    }

    /** Leaves out the pairs that pass a test. The function is not called there, and the result counts them. */
    public BinarySweep excluding(BiPredicate<Double, Double> pairs) {
        Objects.requireNonNull(pairs, "pairs is null");
        return with(experiment.excluding(at -> pairs.test(at.x(), at.y())));
    }

    /** Measures at one pair. */
    public AccuracyResult atPair(double x, double y) {
        return atPairs(new double[] {x}, new double[] {y});
    }

    /** Measures at each {@code (x[i], y[i])}. */
    public AccuracyResult atPairs(double[] x, double[] y) {
        return experiment.run(new GivenInputs(experiment.format(), GivenInputs.rowsOf(x, y)));
    }

    /** Samples both arguments from one closed range. */
    public AccuracyResult over(double low, double high) {
        return over(low, high, low, high);
    }

    /** Samples each argument from its own closed range, as {@link UnarySweep#over} does, with all pairs of edge values. */
    public AccuracyResult over(double xLow, double xHigh, double yLow, double yHigh) {
        return experiment.sample(xLow, xHigh, yLow, yHigh);
    }
}
