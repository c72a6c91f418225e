package dev.floatproof.compare;

import static dev.floatproof.compare.Tolerance.*;
import static org.assertj.core.api.Assertions.*;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ToleranceTest {
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BINARY128")
    void agreesWithExactArithmeticOnTheBoundary(FloatFormat format) {
        Random random = new Random(3);
        int close = 0;
        int tries = format.width() < 32 ? 3_000 : 20_000;
        for (int i = 0; i < tries; i++) {
            Oracle.Case c = Oracle.borderline(random, format, i % 2 == 0 ? format : FloatFormat.BINARY64);
            boolean verdict = c.tolerance().acceptsIn(format, c.actual(), c.expected());
            assertThat(verdict).as(c::toString).isEqualTo(c.isClose());
            close += verdict ? 1 : 0;
        }
        assertThat(close).isBetween(tries / 4, tries * 7 / 8);
    }

    @Test
    void casesThatOtherToolsGetWrong() {
        assertThat(List.of(
                        absolute(0x1p-52).accepts(1.0000000000000007, 1.0000000000000004),
                        absolute(0.5).accepts(0.2f, 0.7f),
                        relative(1e-5).orBothNaN().accepts(Double.NaN, Double.NaN),
                        absolute(0).accepts(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY),
                        ulps(0).accepts(0f, 1e-60),
                        ulps(0).accepts(-0.0, 0.0),
                        absolute(0).accepts(16777217, 16777217.0),
                        absolute(1).accepts(1.0, 1e-300),
                        absolute(1).accepts(-1.0, -0.0),
                        absolute(1).accepts(0.0, -1.0),
                        relative(0.5).accepts(Double.MIN_VALUE, 2 * Double.MIN_VALUE)))
                .containsOnly(true);
        assertThat(List.of(
                        relative(0.05).accepts(1.0, 1e308),
                        absolute(0.1).accepts(1.1f, 1.0f),
                        absolute(1e300).orBothNaN().accepts(Double.NaN, 0.007),
                        relative(1e-5).accepts(Double.NaN, Double.NaN),
                        ulps(Long.MAX_VALUE).accepts(Double.MAX_VALUE, Double.POSITIVE_INFINITY),
                        ulps(1).accepts(Float.POSITIVE_INFINITY, 1e39),
                        ulps(1).accepts(Float.MAX_VALUE, 1e39),
                        relative(1e-5).accepts(0f, 1e-60),
                        absolute(0).accepts(16777216f, 16777217),
                        absolute(0).accepts(16777217, 16777216.0),
                        ulps(Long.MAX_VALUE).accepts(Double.MAX_VALUE, -Double.MAX_VALUE),
                        absolute(1).accepts(1.0, -1e-300),
                        relative(0.9).accepts(Double.MIN_VALUE, 0.0),
                        absolute(Double.MAX_VALUE).accepts(Double.MAX_VALUE, -1.0)))
                .containsOnly(false);
    }

    @Test
    void separatesIsTheNegationExceptForNaN() {
        assertThat(List.of(
                        ulps(1).separates(1.0, 2.0),
                        ulps(1).separates(1f, 2.0),
                        absolute(0).separates(16777217, 16777216.0),
                        absolute(0.5).separates(1.0, 0.0),
                        ulps(1).separates(1.0, 0.0),
                        relative(0.1).separates(0.0, 1.0)))
                .containsOnly(true);
        assertThat(List.of(
                        ulps(1).separates(1.0, 1.0),
                        ulps(1).separates(Math.nextUp(1f), 1.0),
                        ulps(0).separates(1, 1.0),
                        ulps(1).separates(Double.NaN, 1.0),
                        ulps(1).separates(1.0, Double.NaN)))
                .containsOnly(false);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> relative(0.1).separates(1.0, -0.0))
                .withMessageContaining("proves nothing");
    }

    @Test
    void refusesBadLimitsNamingThem() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> relative(5))
                .withMessageContaining("5.0")
                .withMessageContaining("percentage");
        assertThatIllegalArgumentException().isThrownBy(() -> relative(1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> relative(Double.NaN))
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException().isThrownBy(() -> absolute(-0.5)).withMessageContaining("-0.5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ulps(1).orAbsolute(Double.POSITIVE_INFINITY))
                .withMessageContaining("Infinity");
        assertThatIllegalArgumentException().isThrownBy(() -> ulps(-1)).withMessageContaining("-1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ulps(1).accepts(Long.MAX_VALUE, 1.0))
                .withMessageContaining("not exactly a double");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ulps(1).acceptsIn(FloatFormat.BINARY16, 0.1, 0.1))
                .withMessageContaining("not a value of binary16");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ulps(1).acceptsIn(FloatFormat.BINARY128, 1, 1))
                .withMessageContaining("binary128");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> defaultFor(FloatFormat.BINARY16))
                .withMessageContaining("no default");
    }

    @Test
    void combinesAndDescribesItself() {
        Tolerance all = absolute(1e-13)
                .orUlps(4)
                .orRelative(1e-9)
                .orUlps(2)
                .orRelative(0)
                .orAbsolute(0)
                .orBothNaN();
        assertThat(all).hasToString("ulps(4).orRelative(1e-9).orAbsolute(1e-13).orBothNaN()");
        assertThat(all.describe()).isEqualTo("4 ULPs or relative 1e-9 or absolute 1e-13 (or both NaN)");
        assertThat(Stream.of(relative(0.5), absolute(-0.0), ulps(Integer.MAX_VALUE), ulps(1L << 31))
                        .map(Tolerance::toString))
                .containsExactly("relative(0.5)", "absolute(0.0)", "ulps(2147483647)", "ulps(2147483648L)");
        assertThat(ulps(1).orAbsolute(2))
                .isEqualTo(absolute(2).orUlps(1))
                .hasSameHashCodeAs(absolute(2).orUlps(1))
                .doesNotHaveSameHashCodeAs(ulps(1))
                .isNotIn(
                        ulps(2).orAbsolute(2),
                        ulps(1).orAbsolute(3),
                        ulps(1).orAbsolute(2).orRelative(0),
                        ulps(1).orAbsolute(2).orBothNaN());
        assertThat(List.of(defaultFor(FloatFormat.BINARY64), defaultFor(FloatFormat.BINARY32)))
                .containsExactly(relative(1e-9), relative(1e-5));
    }

    @Test
    void distances() {
        assertThat(Ulps.distance(Double.MIN_VALUE, -Double.MIN_VALUE)).isEqualTo(2);
        assertThat(Ulps.distance(Double.MAX_VALUE, -Double.MAX_VALUE)).isEqualTo("18437736874454810622");
        assertThat(List.of(
                        Ulps.distance(1048576.25f, 1048576f),
                        Ulps.distance(1048576.25f, 1048576),
                        Ulps.distance(1048576, 1048576.25f)))
                .containsOnly(BigInteger.TWO);
        assertThat(Ulps.distance(16777216, 16777217)).isEqualTo(1 << 28);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ulps.distance(16777216f, 16777217))
                .withMessageContaining("not exactly a float");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ulps.distance(Double.NaN, 1.0))
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ulps.distance(FloatValue.of(1f), FloatValue.of(1.0)))
                .withMessageContaining("float and double");
    }
}
