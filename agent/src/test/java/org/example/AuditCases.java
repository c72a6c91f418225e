package org.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.junit.AssertFloats;
import org.junit.jupiter.api.Test;

/** Passing tests, some of which prove nothing. */
class AuditCases {
    @Test
    void tiny() {
        assertEquals(4.9e-86, Double.parseDouble("4.9e-86"), 1e-9);
    }

    @Test
    void infinite() {
        for (double x : new double[] {1, 0, 2}) {
            assertEquals(1 / x, Math.pow(x, -1), 1e-15 / x);
        }
    }

    @Test
    void floatproofsOwn() {
        AssertFloats.assertClose(24.0, Math.sqrt(576), Tolerance.absolute(1e9));
    }

    @Test
    void swapped() {
        assertEquals(Math.sin(Math.PI), Double.parseDouble("0"), 1e-9);
    }

    @Test
    void tinyAmongOthers() {
        for (double x : new double[] {1e-80, 1}) {
            assertEquals(x, Math.sqrt(x * x), 1e-3);
        }
    }

    @Test
    void noFloats() {
        assertEquals(2, Integer.parseInt("2"));
    }
}
