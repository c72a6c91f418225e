package dev.floatproof.usage;

import static dev.floatproof.compare.Tolerance.*;
import static dev.floatproof.hamcrest.FloatMatchers.*;
import static org.assertj.core.api.Assertions.*;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.floatproof.assertj.FloatAssertions;
import dev.floatproof.compare.PathRules;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.hamcrest.FloatMatcher;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.hamcrest.MatcherAssert;
import org.hamcrest.Matchers;
import org.hamcrest.StringDescription;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class HamcrestTest {
    private static final double SUM = 0.1 + 0.2;
    private static final float SIGNALING = Float.intBitsToFloat(0x7F80002A);

    static Stream<Arguments> matchers() {
        double[] terms = {1, 2, 3};
        return Stream.of(
                arguments(closeTo(0.3, ulps(1)), SUM, 0.31),
                arguments(closeTo(1.0), 1.000001f, 1.000001),
                arguments(withinUlps(0.1, 0), 0.1f, (double) 0.1f),
                arguments(withinUlps(1, 0), 1, "1"),
                arguments(notCloseTo(1, absolute(1)), 3f, Float.NaN),
                arguments(notWithinUlps(0.3, 1), 0.31, SUM),
                arguments(hasBits(0xC1480000), -12.5f, 12.5f),
                arguments(hasBits(1L), Double.MIN_VALUE, 1.0),
                arguments(hasSameBitsAs(SIGNALING), SIGNALING, Float.NaN),
                arguments(negativeZero(), -0f, 0f),
                arguments(positiveZero(), 0.0, null),
                arguments(subnormal(), 1e-40f, 1e-40),
                arguments(normal(), 1e-40, 1e-40f),
                arguments(quietNaN(), Double.NaN, SIGNALING),
                arguments(signalingNaN(), SIGNALING, Double.NaN),
                arguments(hasNaNPayload(42), SIGNALING, Double.NaN),
                arguments(correctlyRounded(new BigDecimal("0.3")), 0.3, SUM),
                arguments(exactlyRepresentableIn(FloatFormat.BINARY32), terms, 0.1),
                arguments(allFinite(), terms, new float[] {Float.NaN}),
                arguments(hasNoSubnormals(), terms, new float[][] {{1e-40f}}),
                arguments(closeTo(terms), new float[] {1, 2, 3}, new double[3]),
                arguments(withinUlps(terms, 1), terms, "text"),
                arguments(closeInAnyOrderTo(terms, ulps(0)), List.of(3.0, 2.0, 1.0), new double[3]),
                arguments(closeInNormTo(terms, relative(0.1)), new double[] {1.2, 2, 3}, new double[3]),
                arguments(closeToSumOf(terms), 6f, 5f),
                arguments(closeToDotProductOf(terms, terms), 14.0, 13.0),
                arguments(
                        closeTo(List.of(1.0, 2.0), ulps(0))
                                .under(PathRules.paths().ignoring("[0]")),
                        List.of(9.0, 2.0),
                        List.of(1.0, 9.0)),
                arguments(withinUlps((short) 0xBC00, 0).inFormat(FloatFormat.BINARY16), (short) 0xBC00, (short) 0xBC01),
                arguments(notWithinUlps((short) 0x3C00, 0).inFormat(FloatFormat.BINARY16), (short) 0x3C01, (short)
                        0x3C00),
                arguments(withinUlps(0.1, 1).inFormat(FloatFormat.BINARY16), (short) 0x2E67, (short) 0x2E68),
                arguments(
                        reducesToSameBitsInAnyOrder(double[].class, all -> all[0] + all[1] + all[2]),
                        terms,
                        new double[] {1, 1e16, -1e16}));
    }

    @ParameterizedTest
    @MethodSource("matchers")
    void matchesAndMismatches(FloatMatcher<Object> matcher, Object passing, Object failing) {
        MatcherAssert.assertThat(passing, matcher);
        assertThatThrownBy(() -> MatcherAssert.assertThat(failing, matcher))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("Expected: " + matcher);
    }

    @Test
    void theMismatchDescriptionIsTheSameReport() {
        StringDescription description = new StringDescription();
        withinUlps(0.3, 0).describeMismatch(SUM, description);
        assertThatThrownBy(() -> FloatAssertions.assertThat(SUM).isWithinUlps(0.3, 0))
                .hasMessage(description.toString());
    }

    @Test
    void composesWithHamcrestsOwnMatchers() {
        MatcherAssert.assertThat(List.of(SUM, 0.3), Matchers.everyItem(withinUlps(0.3, 1)));
        assertThatThrownBy(() -> MatcherAssert.assertThat(List.of(0.4), Matchers.contains(withinUlps(0.3, 1))))
                .hasMessageContaining("item 0: expected 0.3 within 1 ULP");
    }
}
