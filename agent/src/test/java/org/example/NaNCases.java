package org.example;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.floatproof.junit.AssertFloats;
import org.junit.jupiter.api.Test;

/** Tests that fail on a NaN. */
class NaNCases {
    @Test
    void inArray() {
        assertArrayEquals(new double[] {1, 50}, Model.shares(0, 0), 0.25);
    }

    @Test
    void narrowed() {
        assertEquals(50f, (float) Model.shares(0, 0)[1], 0.25f);
    }

    @Test
    void fromInitialiser() {
        assertEquals(1, Model.RATE + 1, 0.25);
    }

    @Test
    void parsed() {
        assertEquals(1, Double.parseDouble("NaN"), 0.25);
    }

    @Test
    void floatproofsOwn() {
        AssertFloats.assertClose(50.0, Model.shares(0, 0)[1]);
    }
}
