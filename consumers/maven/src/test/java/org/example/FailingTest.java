package org.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

/** Fails on purpose, with no mention of Floatproof. */
class FailingTest {
    @Test
    void plain() {
        assertEquals(0.3, 0.1 + 0.2);
    }
}
