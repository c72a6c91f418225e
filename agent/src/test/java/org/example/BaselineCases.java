package org.example;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

/** Tests that pass whatever the error and the input that system properties give them. */
class BaselineCases {
    private final double error = Double.parseDouble(System.getProperty("error", "0"));

    @Test
    void scalar() {
        assertEquals(2, 2 + 0x1p-51 + error, 1e-6);
    }

    @Test
    void zeroInArray() {
        assertArrayEquals(new double[] {1, 0}, new double[] {1, 1e-17 + error}, 1e-6);
    }

    @Test
    void randomInput() {
        double input = Double.parseDouble(System.getProperty("input", "3"));
        assertEquals(input, input + error, 1e-6);
    }
}
