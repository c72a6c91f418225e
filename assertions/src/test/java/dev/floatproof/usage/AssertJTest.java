package dev.floatproof.usage;

import static dev.floatproof.assertj.FloatAssertFactories.*;
import static dev.floatproof.assertj.FloatAssertions.*;
import static dev.floatproof.compare.Tolerance.*;
import static dev.floatproof.format.FloatFormat.*;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.floatproof.assertj.DoubleMatrixAssertion;
import dev.floatproof.assertj.FloatMatrixAssertion;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.Double2DArrayAssert;
import org.assertj.core.api.Float2DArrayAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.AssertionFailedError;

class AssertJTest {
    private static final double SUM = 0.1 + 0.2;
    private static final float SIGNALING = Float.intBitsToFloat(0x7F80002A);

    record Asset(String id, double beta) {}

    private static <T> Arguments check(String name, Consumer<T> assertion, T passing, T failing) {
        return arguments(
                name, (Executable) () -> assertion.accept(passing), (Executable) () -> assertion.accept(failing));
    }

    static Stream<Arguments> assertions() {
        double[] terms = {1, 2, 3};
        float[] floatTerms = {1, 2, 3};
        return Stream.of(
                check(
                        "isCloseTo",
                        (Double x) -> assertThat((double) x)
                                .isCloseTo(0.3, relative(1e-15))
                                .isCloseTo((Double) 0.3, ulps(1)),
                        SUM,
                        0.31),
                check("default", (Double x) -> assertThat(x).isCloseTo((Double) 100_000.0), 100_000.00001, 100_000.001),
                check("float default", (Float x) -> assertThat((float) x).isCloseTo(1), 1.000001f, 1.0001f),
                check(
                        "int expected",
                        (Float x) -> assertThat(x).isCloseTo(16777217, absolute(1)),
                        16777216f,
                        16777215f),
                check("isWithinUlps", (Float x) -> assertThat(x).isWithinUlps(0.1, 0), 0.1f, Math.nextUp(0.1f)),
                check(
                        "boxed isWithinUlps",
                        (Double x) -> assertThat(x).isWithinUlps((Double) 0.3, 1),
                        SUM,
                        Math.nextUp(SUM)),
                check(
                        "isNotCloseTo",
                        (Double x) -> assertThat(x).isNotCloseTo((Double) 0.007, absolute(1)),
                        2.0,
                        Double.NaN),
                check("isNotWithinUlps", (Double x) -> assertThat(x).isNotWithinUlps(0.3, 1), 0.31, SUM),
                check("boxed isNotWithinUlps", (Double x) -> assertThat(x).isNotWithinUlps((Double) 0.3, 1), 0.31, SUM),
                check("hasBits", (Float x) -> assertThat(x).hasBits(0xC1480000), -12.5f, 12.5f),
                check("long hasBits", (Double x) -> assertThat(x).hasBits(0x8000000000000000L), -0.0, 0.0),
                check(
                        "hasSameBitsAs",
                        (Float x) -> assertThat(x).hasSameBitsAs(SIGNALING),
                        SIGNALING,
                        Float.intBitsToFloat(0x7FC0002A)),
                check(
                        "integer hasSameBitsAs",
                        (Double x) -> assertThat(x).hasSameBitsAs(0).hasSameBitsAs((Double) 0.0),
                        0.0,
                        -0.0),
                check("isNegativeZero", (Double x) -> assertThat(x).isNegativeZero(), Math.ceil(-0.5), 0.0),
                check("isPositiveZero", (Float x) -> assertThat(x).isPositiveZero(), 0f, -0f),
                check("isSubnormal", (Float x) -> assertThat(x).isSubnormal(), Float.MIN_VALUE, Float.MIN_NORMAL),
                check("isNormal", (Double x) -> assertThat(x).isNormal(), Double.MIN_NORMAL, 0.0),
                check("isQuietNaN", (Float x) -> assertThat(x).isQuietNaN(), Float.NaN, SIGNALING),
                check("isSignalingNaN", (Float x) -> assertThat((float) x).isSignalingNaN(), SIGNALING, Float.NaN),
                check("hasNaNPayload", (Float x) -> assertThat(x).hasNaNPayload(42), SIGNALING, Float.NaN),
                check("null", (Double x) -> assertThat(x).isNormal(), 1.0, null),
                check("representable", (Double x) -> assertThat(x).isExactlyRepresentableIn(BINARY16), 2048.0, 2049.0),
                check(
                        "isCorrectlyRounded",
                        (Double x) -> assertThat(x).isCorrectlyRounded(new BigDecimal("0.3")),
                        0.3,
                        SUM),
                check("sum", (Double x) -> assertThat(x).isCloseToSumOf(terms), 6.0, 6.0000001),
                check("float sum", (Float x) -> assertThat(x).isCloseToSumOf(floatTerms), Math.nextUp(6f), 6.001f),
                check("dot", (Double x) -> assertThat(x).isCloseToDotProductOf(terms, terms), 14.0, 14.0000001),
                check(
                        "float dot",
                        (Float x) -> assertThat(x).isCloseToDotProductOf(floatTerms, floatTerms),
                        14f,
                        14.001f),
                check(
                        "inFormat",
                        (Float x) -> assertThat(x).inFormat(BFLOAT16).isWithinUlps(1, 1),
                        1.0078125f,
                        1.015625f),
                check(
                        "subnormal in format",
                        (Double x) -> assertThat(x).inFormat(BINARY16).isSubnormal(),
                        0x1p-20,
                        0x1p-14),
                check("half", (Short x) -> assertThatBits(x, BINARY16).isWithinUlps(0.1, 1), (short) 0x2E67, (short)
                        0x2E68),
                check(
                        "half against half",
                        (Short x) -> assertThatBits(x, BINARY16)
                                .isWithinUlps((short) 0xBC00, 1)
                                .isCloseTo((short) 0xBC00, ulps(1)),
                        (short) 0xBC01,
                        (short) 0xBC02),
                check(
                        "half apart",
                        (Short x) -> assertThatBits(x, BINARY16)
                                .isNotWithinUlps((short) 0x3C00, 1)
                                .isNotCloseTo((short) 0x3C00, ulps(1)),
                        (short) 0x3C02,
                        (short) 0x3C01),
                check(
                        "literal",
                        (Integer x) ->
                                assertThatBits(x, BINARY16).hasBits(0xBC00).hasSameBitsAs((short) 0xBC00),
                        0xBC00,
                        0x3C00),
                check("fp8", (Byte x) -> assertThatBits(x, FLOAT8_E4M3FN).isWithinUlps(-448.0, 0), (byte) 0xFE, (byte)
                        0xFF),
                check(
                        "halves",
                        (short[] x) -> assertThatBits(x, BINARY16)
                                .isWithinUlps(new short[] {0x3C00}, 1)
                                .isWithinUlps(new float[] {1}, 1),
                        new short[] {0x3C01},
                        new short[] {0x3C02}),
                check(
                        "bytes",
                        (byte[] x) -> assertThatBits(x, FLOAT8_E5M2).isAllFinite(),
                        new byte[] {0x7B},
                        new byte[] {0x7C}),
                check(
                        "vector",
                        (double[] x) -> assertThat(x).hasSize(1).isCloseTo(new double[] {0.3}),
                        new double[] {SUM},
                        new double[] {0.31}),
                check(
                        "float vector",
                        (float[] x) -> assertThat(x).isWithinUlps(new double[] {0.1}, 0),
                        new float[] {0.1f},
                        null),
                check(
                        "vector in format",
                        (float[] x) -> assertThat(x).inFormat(BFLOAT16).isWithinUlps(new double[] {1}, 1),
                        new float[] {1.0078125f},
                        new float[] {1.0001f}),
                check(
                        "any order",
                        (double[] x) -> assertThat(x).isCloseInAnyOrderTo(terms, ulps(0)),
                        new double[] {3, 1, 2},
                        new double[] {3, 1, 1}),
                check("no subnormals", (float[] x) -> assertThat(x).hasNoSubnormals(), floatTerms, new float[] {1e-40f
                }),
                check(
                        "all representable",
                        (double[] x) -> assertThat(x).isExactlyRepresentableIn(BINARY32),
                        terms,
                        new double[] {0.1}),
                check(
                        "order",
                        (double[] x) -> assertThat(x).reducesToSameBitsInAnyOrder(all -> all[0] + all[1] + all[2]),
                        terms,
                        new double[] {1, 1e16, -1e16}),
                check(
                        "float order",
                        (float[] x) -> assertThat(x).reducesToSameBitsInAnyOrder(all -> all[0] + all[1] + all[2]),
                        floatTerms,
                        new float[] {1, 1e9f, -1e9f}),
                check(
                        "matrix",
                        (double[][] x) -> assertThat(x)
                                .as("m")
                                .isNotNull()
                                .hasDimensions(1, 2)
                                .isCloseInNormTo(new double[][] {{1, 0}}, relative(1e-14)),
                        new double[][] {{1, 1e-15}},
                        new double[][] {{1, 1e-13}}),
                check(
                        "float matrix",
                        (float[][] x) -> assertThat(x).inFormat(BINARY16).hasSameBitsAs(new float[][] {{0f}}),
                        new float[][] {{0f}},
                        new float[][] {{-0f}}),
                check(
                        "structure",
                        (Asset x) -> assertThatNumbersIn(x)
                                .ignoring("id")
                                .withToleranceAt("beta", absolute(0.1))
                                .isCloseTo(new Asset("a", 1), ulps(0)),
                        new Asset("b", 1.05),
                        new Asset("b", 1.2)),
                check(
                        "extracting",
                        (Asset x) ->
                                assertThat(x).extracting(Asset::beta, AS_DOUBLE).isWithinUlps(0.3, 1),
                        new Asset("a", SUM),
                        new Asset("a", 1)),
                check(
                        "asInstanceOf",
                        (Object x) -> assertThat(x).asInstanceOf(AS_FLOAT_ARRAY).isAllFinite(),
                        floatTerms,
                        new float[] {Float.NaN}));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("assertions")
    void passesAndFails(String name, Executable passing, Executable failing) throws Throwable {
        passing.execute();
        Throwable failure = catchThrowable(failing::execute);
        assertThat(failure).isExactlyInstanceOf(AssertionFailedError.class);
        assertThat(failure.getStackTrace()[0].getClassName())
                .isEqualTo(getClass().getName());
    }

    @Test
    void descriptionsAndOverridesStayText() {
        assertThatThrownBy(
                        () -> assertThat(SUM).as("50%% of %s", "x").isPositive().isWithinUlps(0.3, 0))
                .hasMessageStartingWith("[50% of x] expected 0.3 within 0 ULPs");
        assertThatThrownBy(() -> assertThat(SUM).withFailMessage("100%").isWithinUlps(0.3, 0))
                .hasMessage("100%");
    }

    @Test
    void badArgumentsAreExceptionsAndNotFailures() {
        assertThatNullPointerException()
                .isThrownBy(() -> assertThat(1.0).isCloseTo((Double) null, ulps(1)))
                .withMessage("expected is null");
        assertThatNullPointerException()
                .isThrownBy(() -> assertThat(1f).hasSameBitsAs(null))
                .withMessage("expected is null");
        assertThatNullPointerException()
                .isThrownBy(() -> assertThat(new double[0]).isCloseTo(new double[0], null))
                .withMessage("tolerance is null");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> assertThat(16777216f).hasSameBitsAs(16777217))
                .withMessageContaining("not exactly a float");
        assertThatIllegalArgumentException().isThrownBy(() -> assertThat(-12.5).hasBits(0xC1480000));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> assertThatBits((short) 0, BINARY32).isPositiveZero());
    }

    @Test
    void inheritedMethodsKeepAssertJsVerdicts() {
        assertThat(-0.0).isEqualTo(0.0);
        assertThat(-0f).isEqualTo(0f);
        assertThatThrownBy(() -> assertThat((Double) (-0.0)).isEqualTo((Double) 0.0))
                .hasMessage(catchThrowable(
                                () -> Assertions.assertThat((Double) (-0.0)).isEqualTo((Double) 0.0))
                        .getMessage());
        assertThat(1L).isOdd();
    }

    @ParameterizedTest
    @ValueSource(classes = {DoubleMatrixAssertion.class, FloatMatrixAssertion.class})
    void matrixAssertionsOverrideEveryFluentMethod(Class<?> ours) throws NoSuchMethodException {
        Class<?> theirs = ours == DoubleMatrixAssertion.class ? Double2DArrayAssert.class : Float2DArrayAssert.class;
        List<Method> fluent = Arrays.stream(theirs.getMethods())
                .filter(method -> !method.isBridge() && !Modifier.isFinal(method.getModifiers()))
                .filter(method -> method.getReturnType() == theirs
                        || method.getGenericReturnType().getTypeName().equals("SELF"))
                .toList();
        assertThat(fluent).hasSizeGreaterThan(50);
        for (Method method : fluent) {
            assertThat(ours.getMethod(method.getName(), method.getParameterTypes())
                            .getReturnType())
                    .as("%s", method)
                    .isEqualTo(ours.getSuperclass());
        }
    }
}
