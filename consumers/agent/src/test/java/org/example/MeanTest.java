package org.example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;

/** Knows nothing of Floatproof. Two tests fail on purpose. */
class MeanTest {
    @Test
    void mocked() {
        DoubleSupplier sensor = mock(DoubleSupplier.class);
        when(sensor.getAsDouble()).thenReturn(3e-12);
        assertEquals(3e-12, Mean.of(List.of(sensor)), 1e-9);
    }

    @Test
    void wrong() {
        assertEquals(1.0, Mean.of(List.of(() -> 1.5)), 0.25);
    }

    @Test
    void empty() {
        assertEquals(0.0, Mean.of(List.of()), 0.25);
    }
}
