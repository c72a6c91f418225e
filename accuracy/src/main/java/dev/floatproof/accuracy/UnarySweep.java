package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Numbers;
import java.util.Objects;
import java.util.function.DoublePredicate;

/** A function of one argument and its reference, ready for inputs. */
public final class UnarySweep extends Sweep<UnarySweep> {
    UnarySweep(Experiment experiment) {
        super(experiment);
    }

    @Override
    UnarySweep with(Experiment changed) {
        return new UnarySweep(changed);
    }

    /** Leaves out the inputs that pass a test. The function is not called there, and the result counts them. */
    public UnarySweep excluding(DoublePredicate inputs) {
        Objects.requireNonNull(inputs, "inputs is null");
        return with(experiment.excluding(at -> inputs.test(at.x())));
    }

    /** Measures at these inputs. For a float function each must be exactly a float. */
    public AccuracyResult at(double... inputs) {
        return experiment.run(new GivenInputs(experiment.format(), GivenInputs.rowsOf(inputs)));
    }

    /** Measures at these floats. */
    public AccuracyResult at(float[] inputs) {
        return at(Numbers.of(Objects.requireNonNull(inputs, "inputs is null")).toArray());
    }

    /**
     * Measures on a seeded sample of a closed range, whose ends may be infinite: its edge values, every binade, the range
     * evenly, and then around the worst points. A range no larger than the sample is measured in full.
     */
    public AccuracyResult over(double low, double high) {
        Range range = Range.within(experiment.format(), low, high);
        return range.size() <= (double) experiment.samples()
                ? experiment.run(new EveryInput(range))
                : experiment.sample(low, high);
    }

    /** Measures a float function at every float of a closed range, whose ends may be infinite. */
    public AccuracyResult overEveryFloat(double low, double high) {
        if (experiment.format() != FloatFormat.BINARY32) {
            throw new IllegalArgumentException(
                    "only a function from ofFloat can be measured at every float; use over(low, high)");
        }
        return experiment.run(new EveryInput(Range.within(experiment.format(), low, high)));
    }
}
