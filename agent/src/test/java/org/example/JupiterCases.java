package org.example;

import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import com.google.common.truth.Truth;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.hamcrest.MatcherAssert;
import org.hamcrest.Matchers;
import org.junit.jupiter.api.Test;

/** Tests that know nothing of Floatproof. Most fail. */
class JupiterCases {
    private final double actual = Double.parseDouble("1.5");

    @Test
    void delta() {
        assertEquals(1.0, actual, 0.25);
    }

    @Test
    void array() {
        assertArrayEquals(new double[] {1, 2, 3, 4}, new double[] {actual, 2, 3, 8}, 0.25);
    }

    @Test
    void changedLater() {
        List<Double> list = new ArrayList<>(List.of(actual));
        try {
            assertEquals(List.of(1.0), list);
        } finally {
            list.set(0, 99.0);
        }
    }

    @Test
    void grouped() {
        assertAll(() -> assertEquals(1.0, actual, 0.25), () -> assertEquals(2.0, actual, 0.125));
    }

    @Test
    void assertJ() {
        Assertions.assertThat(new double[] {actual, 2}).containsExactly(new double[] {1, 2}, within(0.25));
    }

    @Test
    void hamcrest() {
        MatcherAssert.assertThat(actual, Matchers.closeTo(1.0, 0.25));
    }

    @Test
    void truth() {
        Truth.assertThat(actual).isWithin(0.25).of(1.0);
    }

    @Test
    void helper() {
        fail("got " + actual + ", want 1.0");
    }

    @Test
    void absoluteDifference() {
        assertTrue(Math.abs(actual - 1.0) < 0.25);
    }

    @Test
    void denied() {
        assertFalse(actual > 1.25);
    }

    @Test
    void branchToFail() {
        if (actual > 1.25) {
            fail("too large");
        }
    }

    @Test
    void decidedBySomethingElse() {
        assertTrue(actual > 1.25 && String.valueOf(actual).isEmpty());
    }

    @Test
    void afterLoop() {
        double sum = 0;
        while (sum < actual) {
            sum += 0.5;
        }
        fail("no exception was thrown");
    }

    @Test
    void integers() {
        assertEquals(1, (int) actual + 1);
    }

    @Test
    void caught() {
        AssertionError error = assertThrows(AssertionError.class, () -> assertEquals(1.0, actual, 0.25));
        assertEquals("expected: <1.0> but was: <1.5>", error.getMessage());
    }

    @Test
    void passes() {
        assertEquals(1.25, actual, 0.25);
    }
}
