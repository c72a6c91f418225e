package dev.floatproof.usage;

import static dev.floatproof.compare.PathRules.paths;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.compare.Tolerance.ulps;
import static dev.floatproof.mockito.FloatArgumentMatchers.doubleCloseTo;
import static dev.floatproof.mockito.FloatArgumentMatchers.floatCloseTo;
import static dev.floatproof.mockito.FloatArgumentMatchers.floatsCloseTo;
import static dev.floatproof.mockito.FloatArgumentMatchers.numbersCloseTo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.List;
import org.junit.jupiter.api.Test;

@SuppressWarnings("DirectInvocationOnMock") // the test plays the code under test
class MockitoTest {
    record Pose(String id, List<Double> angles) {}

    interface Arm {
        String move(double distance, float speed);

        void hold(Double force);

        void reach(Pose pose, float[] weights);

        void trace(double... points);
    }

    private final Arm arm = mock(Arm.class);

    @Test
    void numbersMatchInStubsAndVerifications() {
        when(arm.move(doubleCloseTo(0.3, ulps(1)), floatCloseTo(0.1, ulps(0)))).thenReturn("moved");
        assertThat(arm.move(0.1 + 0.2, 0.1f)).isEqualTo("moved");
        assertThat(arm.move(0.31, 0.1f)).isNull();
        assertThat(arm.move(0.3, Float.NaN)).isNull();
        arm.hold(null);
        arm.hold(2.0);
        verify(arm).hold(doubleCloseTo(2, ulps(0)));
        assertThatThrownBy(() -> verify(arm).move(doubleCloseTo(0.5, relative(1e-9)), floatCloseTo(0.1f, ulps(2))))
                .hasMessageContaining("<within relative 1e-9 of 0.5>")
                .hasMessageContaining("<within 2 ULPs of 0.1>");
    }

    @Test
    void arraysVarargsAndStructuresMatch() {
        Pose pose = new Pose("a", List.of(0.3));
        arm.reach(new Pose("b", List.of(0.1 + 0.2)), new float[] {0.1f});
        arm.trace(1, 0.1 + 0.2);
        verify(arm)
                .reach(
                        numbersCloseTo(pose, ulps(1), paths().ignoring("id")),
                        floatsCloseTo(new double[] {0.1}, ulps(0)));
        verify(arm).trace(numbersCloseTo(new double[] {1, 0.3}, ulps(1)));
        assertThatThrownBy(
                        () -> verify(arm).reach(numbersCloseTo(pose, ulps(1)), numbersCloseTo(new float[8], ulps(0))))
                .hasMessageContaining("<within 1 ULP of Pose[id=\"a\", angles=[0.3]]>")
                .hasMessageContaining("[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, and 2 more]");
        assertThatThrownBy(() -> verify(arm).trace(numbersCloseTo(new double[] {1, 0.3}, ulps(0))))
                .hasMessageContaining("<within 0 ULPs of [1.0, 0.3]>");
    }
}
