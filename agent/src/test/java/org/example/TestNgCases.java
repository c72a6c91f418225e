package org.example;

import org.testng.Assert;
import org.testng.annotations.Test;

/** Failing tests in TestNG, which takes the actual value first. */
@SuppressWarnings("deprecation") // old suites still use TestNG's own assertions
public class TestNgCases {
    private final double actual = Double.parseDouble("1.5");

    @Test
    public void testDelta() {
        Assert.assertEquals(actual, 1.0, 0.25);
    }

    @Test
    public void testArray() {
        Assert.assertEquals(new double[] {actual, 2, 3, 8}, new double[] {1, 2, 3, 4}, 0.25);
    }
}
