package org.example;

import junit.framework.TestCase;

/** A failing test in JUnit 3. */
public class JUnit3Cases extends TestCase {
    public void testDelta() {
        assertEquals(1.0, Double.parseDouble("1.5"), 0.25);
    }
}
