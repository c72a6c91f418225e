package dev.floatproof.usage;

import static dev.floatproof.assertj.FloatAssertions.assertThat;
import static dev.floatproof.assertj.FloatAssertions.assertThatNumbersIn;
import static dev.floatproof.compare.PathRules.paths;
import static dev.floatproof.compare.Tolerance.absolute;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.compare.Tolerance.ulpError;
import static dev.floatproof.compare.Tolerance.ulps;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.floatproof.compare.PathRules;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.hamcrest.FloatMatcher;
import dev.floatproof.hamcrest.FloatMatchers;
import dev.floatproof.junit.AssertFloats;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hamcrest.MatcherAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each feature passes, fails and reports alike through AssertJ, Hamcrest and {@code AssertFloats}. */
class SameFeaturesTest {
    private static final long ODD = (1L << 53) + 1;
    private static final BigDecimal THIRD = new BigDecimal("0.3333333333333333333333333333333333333333");
    private static final double[] TERMS = {1, 2};
    private static final Tolerance DEGREES = absolute(1e-6).modulo(360);
    private static final Tolerance SIGNED = ulps(0).withSignedZeros();
    private static final double SIGNALING = Double.longBitsToDouble(0x7FF000000000002AL);
    private static final PathRules RULES = paths().viewing(
                    Reading.class, reading -> Map.of("id", reading.id, "x", reading.x))
            .ignoring("**.id");
    private static final FloatFormat HALF = FloatFormat.BINARY16;

    record Reading(int id, double x) {}

    record Feature<T>(T passing, T failing, Consumer<T> assertj, FloatMatcher<? super T> hamcrest, Consumer<T> junit) {
        @Override
        public String toString() {
            return hamcrest.toString();
        }
    }

    static Stream<Feature<?>> features() {
        List<Reading> readings = List.of(new Reading(1, 1));
        List<Reading> renamed = List.of(new Reading(2, 1));
        List<Reading> broken = List.of(new Reading(2, Double.NaN));
        return Stream.of(
                new Feature<Double>(
                        0.1 + 0.2,
                        0.31,
                        x -> assertThat(x).isCloseTo(0.3),
                        FloatMatchers.closeTo(0.3),
                        x -> AssertFloats.assertClose(0.3, x)),
                new Feature<Float>(
                        0.1f,
                        0.2f,
                        x -> assertThat(x).isWithinUlps(0.1, 0),
                        FloatMatchers.withinUlps(0.1, 0),
                        x -> AssertFloats.assertWithinUlps(0.1, x, 0)),
                new Feature<Double>(
                        0x1p53 + 2,
                        0x1p53 - 1,
                        x -> assertThat(x).isCloseTo(ODD, absolute(1)),
                        FloatMatchers.closeTo(ODD, absolute(1)),
                        x -> AssertFloats.assertClose(ODD, x, absolute(1))),
                new Feature<Double>(
                        0x1p53 - 1,
                        0x1p53 + 2,
                        x -> assertThat(x).isNotCloseTo(ODD, absolute(1)),
                        FloatMatchers.notCloseTo(ODD, absolute(1)),
                        x -> AssertFloats.assertNotClose(ODD, x, absolute(1))),
                new Feature<Double>(
                        2.0,
                        Double.NaN,
                        x -> assertThat(x).isNotWithinUlps(1, 4),
                        FloatMatchers.notWithinUlps(1, 4),
                        x -> AssertFloats.assertNotWithinUlps(1, x, 4)),
                new Feature<Double>(
                        1 / 3.0,
                        Math.nextDown(1 / 3.0),
                        x -> assertThat(x).isCloseTo(THIRD, ulpError(1.3)),
                        FloatMatchers.closeTo(THIRD, ulpError(1.3)),
                        x -> AssertFloats.assertClose(THIRD, x, ulpError(1.3))),
                new Feature<Double>(
                        0.0,
                        -0.0,
                        x -> assertThat(x).isCloseTo(0, SIGNED),
                        FloatMatchers.closeTo(0, SIGNED),
                        x -> AssertFloats.assertClose(0, x, SIGNED)),
                new Feature<double[]>(
                        new double[] {361, 2},
                        new double[] {181, 2},
                        x -> assertThat(x).isCloseTo(TERMS, DEGREES),
                        FloatMatchers.closeTo(TERMS, DEGREES),
                        x -> AssertFloats.assertClose(TERMS, x, DEGREES)),
                new Feature<Double>(
                        -2.0,
                        -3.0,
                        x -> assertThat(x).isCloseUpToSignTo(2, ulps(0)),
                        FloatMatchers.closeUpToSignTo(2, ulps(0)),
                        x -> AssertFloats.assertCloseUpToSign(2, x, ulps(0))),
                new Feature<float[]>(
                        new float[] {-1, -2},
                        new float[] {-1, 2},
                        x -> assertThat(x).isCloseUpToSignTo(TERMS, ulps(0)),
                        FloatMatchers.closeUpToSignTo(TERMS, ulps(0)),
                        x -> AssertFloats.assertCloseUpToSign(TERMS, x, ulps(0))),
                new Feature<double[]>(
                        new double[] {2, 1},
                        new double[] {2, 2},
                        x -> assertThat(x).isCloseInAnyOrderTo(TERMS, ulps(0)),
                        FloatMatchers.closeInAnyOrderTo(TERMS, ulps(0)),
                        x -> AssertFloats.assertCloseInAnyOrder(TERMS, x, ulps(0))),
                new Feature<double[]>(
                        new double[] {1.1, 2},
                        new double[] {2, 2},
                        x -> assertThat(x).isCloseInNormTo(TERMS, relative(0.1)),
                        FloatMatchers.closeInNormTo(TERMS, relative(0.1)),
                        x -> AssertFloats.assertCloseInNorm(TERMS, x, relative(0.1))),
                new Feature<Double>(
                        0.0,
                        -0.0,
                        x -> assertThat(x).hasSameBitsAs(0.0),
                        FloatMatchers.hasSameBitsAs(0.0),
                        x -> AssertFloats.assertSameBits(0.0, x)),
                new Feature<Float>(
                        -12.5f,
                        12.5f,
                        x -> assertThat(x).hasBits(0xC1480000),
                        FloatMatchers.hasBits(0xC1480000),
                        x -> AssertFloats.assertHasBits(0xC1480000, x)),
                new Feature<Double>(
                        Double.MIN_VALUE,
                        1.0,
                        x -> assertThat(x).hasBits(1L),
                        FloatMatchers.hasBits(1L),
                        x -> AssertFloats.assertHasBits(1L, x)),
                new Feature<Double>(
                        -0.0,
                        0.0,
                        x -> assertThat(x).isNegativeZero(),
                        FloatMatchers.negativeZero(),
                        AssertFloats::assertNegativeZero),
                new Feature<Double>(
                        0.0,
                        -0.0,
                        x -> assertThat(x).isPositiveZero(),
                        FloatMatchers.positiveZero(),
                        AssertFloats::assertPositiveZero),
                new Feature<Float>(
                        1e-40f,
                        1f,
                        x -> assertThat(x).isSubnormal(),
                        FloatMatchers.subnormal(),
                        AssertFloats::assertSubnormal),
                new Feature<Float>(
                        1f, 1e-40f, x -> assertThat(x).isNormal(), FloatMatchers.normal(), AssertFloats::assertNormal),
                new Feature<Double>(
                        Double.NaN,
                        SIGNALING,
                        x -> assertThat(x).isQuietNaN(),
                        FloatMatchers.quietNaN(),
                        AssertFloats::assertQuietNaN),
                new Feature<Double>(
                        SIGNALING,
                        Double.NaN,
                        x -> assertThat(x).isSignalingNaN(),
                        FloatMatchers.signalingNaN(),
                        AssertFloats::assertSignalingNaN),
                new Feature<Double>(
                        SIGNALING,
                        Double.NaN,
                        x -> assertThat(x).hasNaNPayload(42),
                        FloatMatchers.hasNaNPayload(42),
                        x -> AssertFloats.assertNaNPayload(42, x)),
                new Feature<Double>(
                        1 / 3.0,
                        0.3,
                        x -> assertThat(x).isCorrectlyRounded(THIRD),
                        FloatMatchers.correctlyRounded(THIRD),
                        x -> AssertFloats.assertCorrectlyRounded(THIRD, x)),
                new Feature<Double>(
                        2048.0,
                        2049.0,
                        x -> assertThat(x).isExactlyRepresentableIn(HALF),
                        FloatMatchers.exactlyRepresentableIn(HALF),
                        x -> AssertFloats.assertExactlyRepresentable(HALF, x)),
                new Feature<Double>(
                        3.0,
                        3.1,
                        x -> assertThat(x).isCloseToSumOf(TERMS),
                        FloatMatchers.closeToSumOf(TERMS),
                        x -> AssertFloats.assertCloseToSumOf(TERMS, x)),
                new Feature<Double>(
                        5.0,
                        5.1,
                        x -> assertThat(x).isCloseToDotProductOf(TERMS, TERMS),
                        FloatMatchers.closeToDotProductOf(TERMS, TERMS),
                        x -> AssertFloats.assertCloseToDotProductOf(TERMS, TERMS, x)),
                new Feature<double[]>(
                        new double[] {1, 1},
                        TERMS,
                        x -> assertThat(x).reducesToSameBitsInAnyOrder(all -> all[0]),
                        FloatMatchers.reducesToSameBitsInAnyOrder(double[].class, all -> all[0]),
                        x -> AssertFloats.assertSameBitsInAnyOrder(x, all -> all[0])),
                new Feature<Object>(
                        readings,
                        broken,
                        x -> assertThatNumbersIn(x).isAllFinite(),
                        FloatMatchers.allFinite(),
                        AssertFloats::assertAllFinite),
                new Feature<Object>(
                        readings,
                        List.of(1e-320),
                        x -> assertThatNumbersIn(x).hasNoSubnormals(),
                        FloatMatchers.hasNoSubnormals(),
                        AssertFloats::assertNoSubnormals),
                new Feature<Object>(
                        renamed,
                        broken,
                        x -> assertThatNumbersIn(x).under(RULES).hasSameBitsAs(readings),
                        FloatMatchers.hasSameBitsAs(readings).under(RULES),
                        x -> AssertFloats.under(RULES).assertSameBits(readings, x)),
                new Feature<Object>(
                        renamed,
                        List.of(new Reading(2, 1.5)),
                        x -> assertThatNumbersIn(x).inFormat(HALF).under(RULES).isWithinUlps(readings, 1),
                        FloatMatchers.withinUlps(readings, 1).under(RULES).inFormat(HALF),
                        x -> AssertFloats.inFormat(HALF).under(RULES).assertWithinUlps(readings, x, 1)));
    }

    @ParameterizedTest
    @MethodSource("features")
    <T> void everyInterfaceGivesTheSameVerdictAndReport(Feature<T> feature) {
        feature.assertj.accept(feature.passing);
        MatcherAssert.assertThat(feature.passing, feature.hamcrest);
        feature.junit.accept(feature.passing);

        String report = messageOf(() -> feature.assertj.accept(feature.failing));
        assertThat(messageOf(() -> MatcherAssert.assertThat(feature.failing, feature.hamcrest)))
                .endsWith("but: " + report);
        assertThat(messageOf(() -> feature.junit.accept(feature.failing))).isEqualTo(report);
    }

    @Test
    void aMessageComesBeforeTheReportAndIsMadeOnlyForAFailure() {
        Supplier<String> unwanted = () -> {
            throw new IllegalStateException();
        };
        AssertFloats.assertClose(1, 1.0, ulps(0), unwanted);
        AssertFloats.assertClose(new Reading(1, 1), new Reading(2, 1), ulps(0), RULES, unwanted);
        assertThat(Stream.<Runnable>of(
                                () -> AssertFloats.assertClose(1, 2.0, ulps(0), () -> "why"),
                                () -> AssertFloats.assertClose(TERMS, new double[2], ulps(0), RULES, "why"),
                                () -> AssertFloats.assertClose(TERMS, new double[2], ulps(0), RULES, () -> "why"),
                                () -> AssertFloats.withMessage("why").assertNegativeZero(0.0))
                        .map(SameFeaturesTest::messageOf))
                .allMatch(message -> message.startsWith("why ==> "));
    }

    private static String messageOf(Runnable assertion) {
        return assertThrows(AssertionError.class, assertion::run).getMessage();
    }
}
