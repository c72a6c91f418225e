package dev.floatproof.accuracy;

import java.util.Arrays;
import java.util.function.Predicate;

/** Room for some inputs and their results, which one thread uses over and over. */
final class Batch {
    final double[] xs;
    final double[] ys;
    final double[] zs;
    final double[] actuals;
    final double[] reals;

    Batch(int capacity) {
        xs = new double[capacity];
        ys = new double[capacity];
        zs = new double[capacity];
        actuals = new double[capacity];
        reals = new double[capacity];
        Arrays.fill(ys, Arguments.UNUSED);
        Arrays.fill(zs, Arguments.UNUSED);
    }

    Arguments at(int index) {
        return new Arguments(xs[index], ys[index], zs[index]);
    }

    void set(int index, Arguments arguments) {
        xs[index] = arguments.x();
        ys[index] = arguments.y();
        zs[index] = arguments.z();
    }

    /** Drops the excluded among the first inputs, and returns how many are left. */
    int without(Predicate<Arguments> isExcluded, int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!isExcluded.test(at(i))) {
                set(kept++, at(i));
            }
        }
        return kept;
    }
}
