package org.example;

import org.junit.Assert;
import org.junit.Test;

/** Failing tests in JUnit 4. */
public class JUnit4Cases {
    private final double actual = Double.parseDouble("1.5");

    @Test
    public void testDelta() {
        Assert.assertEquals("height", 1.0, actual, 0.25);
    }

    @Test
    public void testArray() {
        Assert.assertArrayEquals(new double[] {1, 2, 3, 4}, new double[] {actual, 2, 3, 8}, 0.25);
    }
}
