package dev.floatproof.usage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.floatproof.accuracy.Accuracy;
import dev.floatproof.accuracy.AccuracyResult;
import dev.floatproof.accuracy.Reference;
import dev.floatproof.accuracy.UnarySweep;
import dev.floatproof.accuracy.Undefined;
import dev.floatproof.compare.Tolerance;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpecialFunctionsTest {
    private static BigDecimal reciprocalOfRoot(BigDecimal x, MathContext precision) {
        if (x.signum() <= 0) {
            throw x.signum() == 0 ? Undefined.pole() : Undefined.outsideDomain();
        }
        return BigDecimal.ONE.divide(x.sqrt(precision), precision);
    }

    @Test
    void aJumpBetweenTheZerosIsNotMonotonic() {
        UnarySweep sweep = Accuracy.of(x -> Double.compare(x, 0.0) < 0 ? x + 1 : x)
                .against(Reference.SIN)
                .samples(100);
        assertThatThrownBy(sweep.over(-1, 1)::assertIncreasing).hasMessageContaining("falls between -0.0 and 0.0");
        sweep.over(0.1, 1).assertIncreasing();
    }

    @Test
    void aRangeWithNoValuesProvesNothing() {
        UnarySweep sweep = Accuracy.of(Math::sqrt).against(Reference.SQRT).samples(100);
        assertThatIllegalArgumentException()
                .isThrownBy(sweep.over(-2, -1)::assertCorrectlyRounded)
                .withMessageContaining("prove nothing");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sweep.excluding(x -> true).over(1, 2))
                .withMessageContaining("excluded");
        assertThat(sweep.at(-1).assertCorrectlyRounded().outsideDomain()).isEqualTo(1);
    }

    @Test
    void polesHolesAndExclusionsAreCounted() {
        AccuracyResult result = Accuracy.of(x -> x == 9 ? 0 : 1 / Math.sqrt(x))
                .against(SpecialFunctionsTest::reciprocalOfRoot)
                .excluding(x -> x == 9)
                .at(-2, -1, 0, 4, 9)
                .assertCorrectlyRounded();
        assertThat(List.of(result.count(), result.poles(), result.outsideDomain(), result.excluded()))
                .containsExactly(4L, 1L, 2L, 1L);
        assertThat(result.toString()).contains("poles", "excluded");

        UnarySweep finite = Accuracy.of(x -> 1).against(SpecialFunctionsTest::reciprocalOfRoot);
        assertThatThrownBy(() -> finite.at(0).assertWithinUlps(1e300)).hasMessageContaining("this is a pole");
        assertThatThrownBy(() -> finite.at(-1).assertWithin(Tolerance.absolute(1e300)))
                .hasMessageContaining("in place of NaN");
    }

    @Test
    void anAbsoluteNetCoversARoot() {
        AccuracyResult naive = Accuracy.of(x -> Math.log(1 + x))
                .against(Reference.LOG1P)
                .samples(20_000)
                .over(-0.5, 100);
        naive.assertWithin(Tolerance.ulpError(2).orAbsolute(3e-16));
        assertThatThrownBy(() -> naive.assertWithin(Tolerance.ulpError(2).orAbsolute(1e-16)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("1e-16");

        AccuracyResult floats = Accuracy.ofFloat(x -> (float) Math.log(1 + x))
                .against(Math::log1p)
                .samples(5_000)
                .over(0, 1);
        floats.assertWithin(Tolerance.ulps(1).orAbsolute(2e-7));
        assertThatThrownBy(() -> floats.assertWithin(Tolerance.ulps(1).orAbsolute(1e-8)))
                .isInstanceOf(AssertionError.class);

        AccuracyResult unsigned =
                Accuracy.of(x -> 0.0).against(Reference.SIN).at(-0.0).assertWithin(Tolerance.ulps(0));
        assertThatThrownBy(() -> unsigned.assertWithin(Tolerance.ulpError(1).withSignedZeros()))
                .hasMessageContaining("wrong sign");
    }

    @Test
    void aBoundFinerThanTheEstimatesIsDecidedExactly() {
        AccuracyResult tiny = Accuracy.of(x -> x)
                .against(Reference.SIN)
                .samples(2_000)
                .over(1e-200, 1e-35)
                .assertWithinRelative(2e-71);
        assertThatThrownBy(() -> tiny.assertWithinRelative(1e-71)).isInstanceOf(AssertionError.class);

        AccuracyResult pairs = Accuracy.ofBinary(Math::hypot)
                .against(Reference.HYPOT)
                .atPairs(new double[] {1, 1}, new double[] {0, 1e-200});
        assertThatThrownBy(() -> pairs.assertWithinUlps(0)).hasMessageContaining("at (1.0, 1e-200)");
        assertThatThrownBy(() -> pairs.assertWithin(Tolerance.ulpError(0))).hasMessageContaining("at (1.0, 1e-200)");
        Accuracy.ofBinary(Math::hypot).against(Reference.HYPOT).atPair(3, 4).assertWithinUlps(0);

        AccuracyResult nearTie =
                Accuracy.of(StrictMath::exp).against(Reference.EXP).at(-0x1p-55, 0x1p-54, 1000);
        assertThatThrownBy(() -> nearTie.assertWithinUlps(0.25)).isInstanceOf(AssertionError.class);
    }

    @Test
    void theWorstInputOutsideAToleranceIsNamed() {
        AccuracyResult result = Accuracy.of(
                        x -> Math.sqrt(x) + 0x1p-52 * (x == 1 ? 10 : x == 1.0001 ? 19 : x == 1.0002 ? 15 : 0))
                .against(Reference.SQRT)
                .at(1, 1.0001, 1.0002, 4);
        assertThatThrownBy(() -> result.assertWithin(Tolerance.ulpError(2)))
                .hasMessageContaining("18.577 ULPs at 1.0001");
    }

    @Test
    void inputsWithNoValueDoNotWaterDownAMean() {
        UnarySweep sweep = Accuracy.of(x -> Math.sqrt(x) + 0x1p-50).against(Reference.SQRT);
        AccuracyResult result = sweep.at(-3, -2, -1, 1);
        assertThat(List.of(result.meanUlpError(), result.rmsUlpError())).containsOnly(4.0);
        assertThatThrownBy(() -> sweep.at(0).assertWithinRelative(0.1))
                .hasMessageContaining("an infinite share of zero");
    }

    @Test
    void theRootMeanSquareIsGated() {
        AccuracyResult result = Accuracy.of(x -> x + x * 0x1p-52 * (x == 1 ? 1 : 7))
                .againstTable(new double[] {1, 2}, new double[] {1, 2});
        assertThat(result.assertRmsWithinUlps(5).rmsUlpError()).isEqualTo(5);
        assertThatThrownBy(() -> result.assertRmsWithinUlps(4.9))
                .hasMessageContaining("within 4.9 ULPs but was 5 ULPs");
    }

    @Test
    void aTableKeepsItsDecimalsExact(@TempDir Path folder) throws IOException {
        Path table = Files.writeString(
                folder.resolve("sqrt.csv"), "x;root\r\n2;1,41421356237309504880168872\r\n-1;nan\r\n0,25;0,5\r\n");
        assertThat(Accuracy.of(Math::sqrt)
                        .againstTable(table)
                        .assertCorrectlyRounded()
                        .maxUlpError())
                .isBetween(0.4353, 0.4354);
        assertThatThrownBy(Accuracy.of(x -> Math.nextUp(Math.sqrt(x))).againstTable(table)::assertCorrectlyRounded)
                .hasMessageContaining("at 2.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Accuracy.ofBinary(Math::pow).againstTable(table))
                .withMessageContaining("has 2 cells");
        Files.writeString(table, "1,1.0\n1,1.00\n");
        assertThat(Accuracy.of(Math::sqrt).againstTable(table).count()).isEqualTo(2);
        Files.writeString(table, "1,5x\n4,2\n");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Accuracy.of(Math::sqrt).againstTable(table))
                .withMessageContaining("5x");
        Files.writeString(table, "x,y\n1,\n");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Accuracy.of(Math::sqrt).againstTable(table))
                .withMessageContaining("row 1 of");
    }

    @Test
    void functionsOfThreeArguments() {
        Accuracy.RealTernaryFunction exact =
                (x, y, z, precision) -> x.multiply(y).add(z);
        Accuracy.ofTernary(Math::fma)
                .against(exact)
                .samples(300)
                .over(0.5, 2, 0.5, 2, -4, -0.25)
                .assertCorrectlyRounded();
        AccuracyResult twice = Accuracy.ofFloatTernary((x, y, z) -> x * y + z)
                .against(exact)
                .samples(300)
                .over(0.5, 2, 0.5, 2, -4, -0.25);
        assertThat(twice.worstArguments()).hasSize(3);
        assertThatThrownBy(() -> twice.assertWithinUlps(4))
                .hasMessageMatching("(?s).* at \\(\\S+f, \\S+f, -\\S+f\\).*");
    }

    @Test
    void aReferenceOfOnesOwnMeetsEachTinyBinadeOnce() {
        Set<BigDecimal> tiny = new HashSet<>();
        Accuracy.of(x -> x / 3)
                .against((x, precision) -> {
                    tiny.add(x.min(new BigDecimal("1e-30")));
                    return x.divide(BigDecimal.valueOf(3), precision);
                })
                .samples(10_000)
                .over(Double.MIN_NORMAL, 1)
                .assertCorrectlyRounded();
        assertThat(tiny).hasSizeBetween(900, 3_000);
    }
}
