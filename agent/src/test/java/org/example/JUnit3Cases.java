package org.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import junit.framework.TestCase;

/** A failing test in JUnit 3. */
@SuppressWarnings("JdkObsolete") // old suites still use it
public class JUnit3Cases extends TestCase {
    public void testDelta() {
        assertEquals(1.0, Double.parseDouble("1.5"), 0.25);
    }
}
