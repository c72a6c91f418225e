package dev.floatproof.accuracy;

import java.util.Arrays;

/** Room for some inputs and their results, which one thread uses over and over. */
final class Batch {
    final double[] xs;
    final double[] ys;
    final double[] actuals;
    final double[] estimates;

    Batch(int capacity) {
        xs = new double[capacity];
        ys = new double[capacity];
        actuals = new double[capacity];
        estimates = new double[capacity];
        Arrays.fill(ys, Subject.NO_Y);
    }
}
