package dev.floatproof.examples;

import static dev.floatproof.assertj.FloatAssertions.*;
import static dev.floatproof.compare.Tolerance.*;
import static dev.floatproof.format.FloatFormat.BINARY16;

import dev.floatproof.compare.ExactSum;
import dev.floatproof.compare.Ulps;
import dev.floatproof.format.FloatValue;
import dev.floatproof.jqwik.FloatArbitraries;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import net.jqwik.api.Arbitrary;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;

/** The classic pitfalls: each shows the naive code caught and the sound code passing. */
class PitfallsTest {
    private static void caught(ThrowingCallable assertion, String report) {
        assertThatThrownBy(assertion).isInstanceOf(AssertionFailedError.class).hasMessageContaining(report);
    }

    @Test
    void exactEquality() {
        double timer = DoubleStream.generate(() -> 0.1).limit(10).reduce(0, Double::sum);
        // snippet: exactEquality
        caught(() -> assertThat(timer).isWithinUlps(1, 0), "1 ULP below");
        assertThat(timer).isWithinUlps(1, 10); // one rounding for each of ten additions
        // end
        caught(() -> assertThat(Kernels.naiveSum(tenths(10))).isWithinUlps(1, 0), "1 ULP above");
        caught(() -> assertThat(0.1 + 0.2).isWithinUlps(0.3, 0), "1 ULP above");
        assertThat(0.1f + 0.2f).as("equal in float, by luck").hasSameBitsAs(0.3f);
    }

    @Test
    void anAbsoluteToleranceAtLargeMagnitudes() {
        float position = 1048576.25f;
        // snippet: largeMagnitudes
        caught(() -> assertThat(position).isCloseTo(1048576, absolute(0.001)), "the spacing here is 0.125");
        assertThat(position).isWithinUlps(1048576, 2);
        // end
        assertThat(20000.1f - 20000f).hasSameBitsAs(0.099609375f);
    }

    @Test
    void aRelativeToleranceNearZero() {
        double sine = Math.sin(Math.PI);
        // snippet: nearZero
        caught(() -> assertThat(sine).isCloseTo(0, relative(1e-9)), "add an absolute net");
        assertThat(sine).isCloseTo(0, relative(1e-9).orAbsolute(Math.ulp(Math.PI)));
        // end
        assertThat(Ulps.distance(sine, 0.0)).isEqualTo(4368955796522032135L);
    }

    @Test
    void signedZero() {
        double y = 0.0;
        caught(() -> assertThat(Math.atan2(-y, -1)).isCloseTo(Math.PI), "only the sign differs");
        assertThat(Math.atan2(0.0 - y, -1)).isCloseTo(Math.PI);
        assertThat(-y).isWithinUlps(0, 0).isNegativeZero();
        assertThat(1 / -y).hasSameBitsAs(Double.NEGATIVE_INFINITY);
    }

    @Test
    void nanPropagation() {
        double[] zeros = {0, 0};
        double length = Math.hypot(zeros[0], zeros[1]);
        double[] naive = Arrays.stream(zeros).map(x -> x / length).toArray();
        double[] sound =
                Arrays.stream(zeros).map(x -> length == 0 ? 0 : x / length).toArray();
        caught(() -> assertThat(naive).isCloseTo(naive.clone()), "NaN is close to nothing");
        assertThat(sound).isAllFinite();
    }

    @Test
    void cancellation() {
        double b = 200_000;
        BigDecimal smallRoot = BigDecimal.valueOf(100_000)
                .subtract(BigDecimal.valueOf(9_999_999_999L).sqrt(new MathContext(50)));
        // snippet: cancellation
        double textbook = (b - Math.sqrt(b * b - 4)) / 2;
        double stable = 2 / (b + Math.sqrt(b * b - 4));
        caught(() -> assertThat(textbook).isWithinUlps(stable, 4), "6591719782 ULPs");
        assertThat(stable).isCorrectlyRounded(smallRoot);
        // end
    }

    @Test
    void kahanSummation() {
        float[] tenths = tenths(1_000_000);
        caught(() -> assertThat(Kernels.naiveSum(tenths)).isWithinUlps(100_000, 2), "122668 ULPs");
        assertThat(Kernels.kahanSum(tenths)).isCorrectlyRounded(ExactSum.of(tenths));
    }

    @Test
    void orderOfAddition() {
        double[] terms = {1, 1e16, -1e16};
        caught(
                () -> assertThat(terms).reducesToSameBitsInAnyOrder(x -> (x[0] + x[1]) + x[2]),
                "0.0 as given and 1.0 in another order");
        assertThat(terms).reducesToSameBitsInAnyOrder(x -> ExactSum.of(x).doubleValue());
        assertThat(terms[1] + (terms[0] + terms[2])).isPositiveZero();
    }

    @Test
    void fusedMultiplyAdd() {
        float a = 1 + 0x1p-12f;
        // snippet: fma
        caught(() -> assertThat(a * a - 1).isWithinUlps(Math.fma(a, a, -1), 4), "1024 ULPs");
        assertThat(a * a - 1).isCloseToDotProductOf(new float[] {a, 1}, new float[] {a, -1});
        assertThat(Math.fma(a, a, -1)).isCloseToDotProductOf(new float[] {a, 1}, new float[] {a, -1});
        // end
    }

    @Test
    void subnormalDecayAndFlushing() {
        float[] naive = new float[10_000];
        float[] flushed = new float[10_000];
        naive[0] = 1;
        flushed[0] = 1;
        for (int i = 1; i < naive.length; i++) {
            naive[i] = naive[i - 1] * 0.98f;
            flushed[i] = naive[i] < Float.MIN_NORMAL ? 0 : naive[i];
        }
        caught(() -> assertThat(naive).hasNoSubnormals(), "first at [4324]");
        assertThat(naive[9_999]).as("stuck for ever").hasBits(0x00000019);
        assertThat(flushed).hasNoSubnormals().isCloseTo(naive, absolute(Float.MIN_NORMAL));
    }

    @Test
    void aSimulationStepPinnedBitForBit() {
        float position = 0.1f;
        float velocity = 0.3f;
        float gravity = -9.81f;
        float dt = 1f / 60;
        float step = position + (velocity + gravity * dt) * dt;
        float refactored = position + velocity * dt + gravity * dt * dt;
        assertThat(refactored).as("a tolerance lets replays drift apart").isCloseTo(step);
        caught(() -> assertThat(refactored).hasBits(0x3DD1758E), "1 ULP");
        assertThat(step).hasBits(0x3DD1758E);
    }

    @Test
    void aHalfPrecisionQuantiserCheckedOnEveryValue() {
        Consumer<DoubleUnaryOperator> check = toInteger -> {
            // snippet: quantiser
            Arbitrary<Float> halves =
                    FloatArbitraries.valuesOf(BINARY16).finite().map(FloatValue::floatValue);
            for (Arbitrary<Float> inputs : List.of(halves, FloatArbitraries.floatTiesOf(BINARY16))) {
                inputs.forEachValue(x ->
                        assertThatBits(Kernels.toHalf(x, toInteger), BINARY16).isCorrectlyRounded(new BigDecimal(x)));
            }
            // end
        };
        caught(() -> check.accept(x -> Math.floor(x + 0.5)), "expected the correctly rounded binary16");
        check.accept(Math::rint);
    }

    private static float[] tenths(int count) {
        float[] tenths = new float[count];
        Arrays.fill(tenths, 0.1f);
        return tenths;
    }
}
