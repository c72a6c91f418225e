package dev.floatproof.accuracy;

import java.util.Objects;

/** A function of three arguments and its reference, ready for inputs. */
public final class TernarySweep extends Sweep<TernarySweep> {
    /** A test of three arguments. */
    @FunctionalInterface
    public interface TriplePredicate {
        /** Returns the answer. */
        boolean test(double x, double y, double z);
    }

    TernarySweep(Experiment experiment) {
        super(experiment);
    }

    @Override
    TernarySweep with(Experiment changed) {
        return new TernarySweep(changed);
    }

    /** Leaves out the triples that pass a test. The function is not called there, and the result counts them. */
    public TernarySweep excluding(TriplePredicate triples) {
        Objects.requireNonNull(triples, "triples is null");
        return with(experiment.excluding(at -> triples.test(at.x(), at.y(), at.z())));
    }

    /** Measures at one triple. */
    public AccuracyResult atTriple(double x, double y, double z) {
        return atTriples(new double[] {x}, new double[] {y}, new double[] {z});
    }

    /** Measures at each {@code (x[i], y[i], z[i])}. */
    public AccuracyResult atTriples(double[] x, double[] y, double[] z) {
        return experiment.run(new GivenInputs(experiment.format(), GivenInputs.rowsOf(x, y, z)));
    }

    /** Samples all three arguments from one closed range. */
    public AccuracyResult over(double low, double high) {
        return over(low, high, low, high, low, high);
    }

    /** Samples each argument from its own closed range, with all triples of edge values. */
    public AccuracyResult over(double xLow, double xHigh, double yLow, double yHigh, double zLow, double zHigh) {
        return experiment.sample(xLow, xHigh, yLow, yHigh, zLow, zHigh);
    }
}
