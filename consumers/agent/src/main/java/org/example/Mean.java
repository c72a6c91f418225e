package org.example;

import java.util.List;
import java.util.function.DoubleSupplier;

/** The code under test. */
public final class Mean {
    private Mean() {}

    /** Returns the mean of one reading from each sensor. */
    public static double of(List<DoubleSupplier> sensors) {
        double sum = 0;
        for (DoubleSupplier sensor : sensors) {
            sum += sensor.getAsDouble();
        }
        return sum / sensors.size();
    }
}
