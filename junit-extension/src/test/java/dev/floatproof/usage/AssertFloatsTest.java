package dev.floatproof.usage;

import static dev.floatproof.compare.Tolerance.*;
import static dev.floatproof.junit.AssertFloats.*;
import static org.assertj.core.api.Assertions.*;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.floatproof.compare.PathRules;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.junit.AssertFloats;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.opentest4j.AssertionFailedError;

class AssertFloatsTest {
    private static final double SUM = 0.1 + 0.2;

    private static <T> Arguments check(Consumer<T> assertion, T passing, T failing) {
        return arguments((Executable) () -> assertion.accept(passing), (Executable) () -> assertion.accept(failing));
    }

    static Stream<Arguments> assertions() {
        double[] terms = {1, 2, 3};
        Double boxed = 0.1;
        return Stream.of(
                check((Double x) -> assertClose(0.3, (double) x, ulps(1)), SUM, 0.31),
                check((Float x) -> assertClose(0.1, (float) x, ulps(0)), 0.1f, 0.11f),
                check((Integer x) -> assertClose(16777216, (int) x, absolute(0)), 16777216, 16777217),
                check((Float x) -> assertClose(0.1, x, ulps(0)), 0.1f, null),
                check((Double x) -> assertClose(boxed, (double) x, ulps(0)), 0.1, 0.11),
                check((Float x) -> assertClose(boxed, (float) x, ulps(0)), 0.1f, 0.11f),
                check((Long x) -> assertClose(boxed, (long) x, absolute(1)), 1L, 2L),
                check((Double x) -> assertClose(1, x), 1 + 1e-10, 1 + 1e-8),
                check((Object x) -> assertWithinUlps(terms, x, 0), new float[] {1, 2, 3}, new float[3]),
                check(
                        (Object x) -> assertClose(
                                List.of(1.0, 2.0), x, ulps(0), PathRules.paths().ignoring("[0]")),
                        List.of(9.0, 2.0),
                        List.of(1.0, 9.0)),
                check((Double x) -> assertNotClose(0.3, x, ulps(1)), 0.31, Double.NaN),
                check((Object x) -> assertSameBits(0.0, x), 0.0, -0.0),
                check((Object x) -> assertCloseInAnyOrder(terms, x, ulps(0)), new double[] {3, 2, 1}, new double[3]),
                check(
                        (Object x) -> assertCloseInNorm(terms, x, relative(0.1)),
                        new double[] {1.2, 2, 3},
                        new double[3]),
                check(
                        (Object x) -> assertCloseInFormat(FloatFormat.BINARY16, (short) 0xBC00, x, ulps(1)),
                        0xBC01,
                        (short) 0xBC02),
                check(AssertFloats::assertAllFinite, terms, new double[] {Double.NaN}),
                check(AssertFloats::assertNoSubnormals, terms, new double[] {1e-310}),
                check((Object x) -> assertExactlyRepresentable(FloatFormat.BINARY16, x), terms, 0.1),
                check((Double x) -> assertCorrectlyRounded(new BigDecimal("0.3"), x), 0.3, SUM),
                check((Double x) -> assertCloseToSumOf(terms, x), 6.0, 5.0),
                check((Double x) -> assertCloseToDotProductOf(terms, terms, x), 14.0, 13.0),
                check(
                        (double[] x) -> assertSameBitsInAnyOrder(x, all -> all[0] + all[1] + all[2]),
                        terms,
                        new double[] {1, 1e16, -1e16}),
                check(
                        (float[] x) -> assertSameBitsInAnyOrder(x, all -> all[0] + all[1] + all[2]),
                        new float[3],
                        new float[] {1, 1e9f, -1e9f}));
    }

    @ParameterizedTest
    @MethodSource("assertions")
    void passesAndFails(Executable passing, Executable failing) throws Throwable {
        passing.execute();
        Throwable failure = catchThrowable(failing::execute);
        assertThat(failure).isExactlyInstanceOf(AssertionFailedError.class);
        assertThat(failure.getStackTrace()[0].getClassName())
                .isEqualTo(getClass().getName());
    }

    @Test
    void messagesComeFirstAndNullsAreNamed() {
        assertThatThrownBy(() -> assertClose(0.3, SUM, ulps(0), "total"))
                .hasMessageStartingWith("total ==> expected 0.3 within 0 ULPs");
        assertThatNullPointerException()
                .isThrownBy(() -> assertClose(1.0, 1.0, null))
                .withMessage("tolerance is null");
        assertThatNullPointerException()
                .isThrownBy(() -> assertClose(null, 1.0, ulps(0)))
                .withMessage("expected is null");
    }
}
