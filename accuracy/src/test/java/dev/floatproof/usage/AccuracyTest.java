package dev.floatproof.usage;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import ch.obermuhlner.math.big.BigDecimalMath;
import dev.floatproof.accuracy.Accuracy;
import dev.floatproof.accuracy.AccuracyResult;
import dev.floatproof.accuracy.Reference;
import dev.floatproof.accuracy.UnarySweep;
import dev.floatproof.format.FloatValue;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;

class AccuracyTest {
    private static final double INFINITY = Double.POSITIVE_INFINITY;
    private static final Accuracy.RealFunction IDENTITY = (x, precision) -> x;

    private static float inverseSquareRoot(float x) {
        float guess = Float.intBitsToFloat(0x5f3759df - (Float.floatToRawIntBits(x) >> 1));
        return guess * (1.5f - 0.5f * x * guess * guess);
    }

    @Test
    void knownFigures() {
        assertThat(Accuracy.of(StrictMath::exp)
                        .against(Reference.EXP)
                        .at(0x1.2e8f20cf3cbe7p+8)
                        .maxUlpError())
                .isCloseTo(0.94833, within(1e-5));
        assertThat(Accuracy.of(StrictMath::tan)
                        .against(Reference.TAN)
                        .at(0x1.3f9605aaeb51bp+21)
                        .maxUlpError())
                .isCloseTo(1.01166, within(1e-5));
        AccuracyResult result = Accuracy.ofFloat(AccuracyTest::inverseSquareRoot)
                .against(x -> 1 / Math.sqrt(x))
                .threads(2)
                .overEveryFloat(1, Math.nextDown(4f));
        assertThat(result.assertWithinRelative(0.00176).maxRelativeError()).isCloseTo(0.0017523, within(1e-7));
        assertThat(result.count()).isEqualTo(1 << 24);
        assertThat(result.isSample()).isFalse();
        assertThatThrownBy(() -> result.assertWithinRelative(0.00175))
                .hasMessageContaining("off by relative 0.0017523");
    }

    @Test
    void errorIsInTheUlpOfTheRealValuesBinade() {
        BigDecimal justBelowOne = BigDecimal.ONE.subtract(FloatValue.of(0x1p-55).exactValue());
        assertThat(Accuracy.of(x -> 1)
                        .against((x, precision) -> justBelowOne)
                        .at(0)
                        .assertCorrectlyRounded()
                        .maxUlpError())
                .isEqualTo(0.25);
        assertThat(Accuracy.of(x -> Math.nextUp(1.0))
                        .against((x, precision) -> justBelowOne)
                        .at(0)
                        .maxUlpError())
                .isEqualTo(2.25);
        AccuracyResult below =
                Accuracy.of(Math::nextDown).against(IDENTITY).at(1).assertWithinUlps(0.5);
        assertThatThrownBy(below::assertFaithfullyRounded)
                .hasMessageStartingWith(
                        "expected faithful rounding but was off by 0.5 ULPs (another value is as near or nearer) at 1.0");
        assertThat(Accuracy.of(x -> 3 * Double.MIN_VALUE)
                        .against(IDENTITY)
                        .at(0)
                        .maxUlpError())
                .isEqualTo(3);
    }

    @Test
    void roundingClaims() {
        Accuracy.of(Math::sqrt)
                .against(Reference.SQRT)
                .samples(2_000)
                .over(0, 100)
                .assertCorrectlyRounded()
                .assertIncreasing()
                .assertMonotonic();
        AccuracyResult exp = Accuracy.of(StrictMath::exp)
                .against(Reference.EXP)
                .samples(2_000)
                .over(1, 700)
                .assertFaithfullyRounded()
                .assertWithinUlps(1);
        assertThatThrownBy(exp::assertCorrectlyRounded)
                .hasMessageContaining("(in a sample)")
                .hasMessageContaining("at " + FloatValue.of(exp.worstInput()));
        assertThat(exp.correctlyRoundedShare()).isBetween(0.8, 0.99);
        assertThat(exp.meanUlpError()).isBetween(0.2, 0.3);
        assertThat(exp.histogram().stream().mapToLong(AccuracyResult.Bin::count).sum())
                .isEqualTo(exp.count());
        assertThat(exp.toString()).contains("a sample of 2000", "others may be worse");
    }

    @Test
    void estimatesForFloatsGiveTheSameAnswersAsExactArithmetic() {
        Random random = new Random(1);
        for (int i = 0; i < 1_500; i++) {
            float x = Math.scalb(random.nextFloat() - 0.5f, random.nextInt(i % 2 == 0 ? -70 : 0, 9));
            float result = Float.intBitsToFloat(
                    Math.abs(Float.floatToRawIntBits((float) Math.exp(x)) + random.nextInt(-3, 4)));
            AccuracyResult quick =
                    Accuracy.ofFloat(_ -> result).against(Reference.EXP).at(x);
            AccuracyResult exact =
                    Accuracy.ofFloat(_ -> result).against(BigDecimalMath::exp).at(x);
            assertThat(quick.maxUlpError()).as("%s", x).isCloseTo(exact.maxUlpError(), within(1e-7));
            assertThat(quick.correctlyRoundedShare()).isEqualTo(exact.correctlyRoundedShare());
            assertThat(catchThrowable(quick::assertFaithfullyRounded) == null)
                    .as("%s", x)
                    .isEqualTo(catchThrowable(exact::assertFaithfullyRounded) == null);
        }
        assertThat(Accuracy.ofFloat(x -> 0)
                        .against(Reference.EXP)
                        .at(-1e4)
                        .assertCorrectlyRounded()
                        .maxRelativeError())
                .isEqualTo(1);
    }

    @Test
    void aSweepCountsWhatSingleMeasurementsDo() {
        UnarySweep sweep = Accuracy.ofFloat(x ->
                        Float.intBitsToFloat(Float.floatToRawIntBits(x / 3) + Float.floatToRawIntBits(x) % 7 / 2 - 1))
                .against(x -> x / 3);
        AccuracyResult whole = sweep.overEveryFloat(2.999, 3.001);
        List<AccuracyResult> each = Stream.iterate(2.999f, x -> x <= 3.001, Math::nextUp)
                .filter(x -> x >= 2.999)
                .map(x -> sweep.at(x))
                .toList();
        assertThat(whole.count()).isEqualTo(each.size());
        assertThat(whole.maxUlpError())
                .isEqualTo(each.stream()
                        .mapToDouble(AccuracyResult::maxUlpError)
                        .max()
                        .orElseThrow());
        assertThat(whole.meanUlpError())
                .isCloseTo(
                        each.stream()
                                .mapToDouble(AccuracyResult::maxUlpError)
                                .average()
                                .orElseThrow(),
                        within(1e-9));
        assertThat(whole.correctlyRoundedShare())
                .isCloseTo(
                        each.stream()
                                .mapToDouble(AccuracyResult::correctlyRoundedShare)
                                .average()
                                .orElseThrow(),
                        within(1e-9));
        double start = -1;
        for (AccuracyResult.Bin bin : whole.histogram()) {
            double above = start;
            assertThat(each)
                    .filteredOn(one -> one.maxUlpError() > above && one.maxUlpError() <= bin.maxUlpError())
                    .hasSize((int) bin.count());
            start = bin.maxUlpError();
        }
    }

    @Test
    void wrongSpecialValuesAreCountedAndFailEveryBound() {
        for (Accuracy.Unary naive : List.of(
                Accuracy.of(x -> x == 2 ? Double.NaN : x == 3 ? INFINITY : Math.abs(x)),
                Accuracy.ofFloat(x -> x == 2 ? Float.NaN : x == 3 ? Float.POSITIVE_INFINITY : Math.abs(x)))) {
            AccuracyResult result = naive.against(Reference.SQRT).at(-1, -0.0, 1, 2, 3, INFINITY, Double.NaN);
            assertThat(List.of(result.wrongNaNs(), result.wrongInfinities(), result.wrongZeroSigns(), result.count()))
                    .containsExactly(2L, 1L, 1L, 7L);
            assertThat(result.maxUlpError()).isInfinite();
            assertThatThrownBy(() -> result.assertWithinUlps(1e300))
                    .hasMessageContaining("in place of NaN at -1.0")
                    .hasMessageContaining("about the sign of zero 1");
            assertThatThrownBy(() -> result.assertWithinRelative(0.99)).isInstanceOf(AssertionFailedError.class);
            assertThatThrownBy(naive.against(Reference.SQRT).at(-0.0).assertWithinUlps(0)::assertCorrectlyRounded)
                    .hasMessageContaining("a zero of the wrong sign at -0.0");
            assertThat(result.toSvg()).contains("A wrong NaN or infinity");
        }
        assertThatThrownBy(() -> Accuracy.of(x -> Double.MAX_VALUE)
                        .against(Reference.EXP)
                        .at(1e300)
                        .assertWithinUlps(9))
                .hasMessageContaining("in place of Infinity")
                .hasMessageContaining("above 1e400");
    }

    @Test
    void aSampleFindsAFaultInOneBinadeOrAtOneEdgeAndNamesItsRange() {
        AccuracyResult binade = Accuracy.of(x -> Math.getExponent(x) == -700 && x < 0 ? 2 * x : x)
                .against(IDENTITY)
                .samples(100)
                .over(-1e300, 1e300);
        assertThat(Math.getExponent(binade.worstInput())).isEqualTo(-700);
        assertThat(Accuracy.of(x -> x == Double.MIN_NORMAL ? 0 : x)
                        .against(IDENTITY)
                        .samples(100)
                        .over(0, 1)
                        .worstInput())
                .isEqualTo(Double.MIN_NORMAL);
        AccuracyResult stretch = Accuracy.ofFloat(x -> x > 40 && x < 60 ? x + 1 : x)
                .against(x -> x)
                .over(0, 100);
        assertThatThrownBy(() -> stretch.assertWithinUlps(1))
                .message()
                .containsPattern("bad ranges *: within \\[(39\\.|40\\.0)\\d*f, (59\\.9|60\\.)\\d*f]\n  inputs");
    }

    @Test
    void theSearchClimbsToAPeakThatTheSampleMisses() {
        AccuracyResult result = Accuracy.of(x -> x + 1e-3 - 1e-3 * Math.abs(x - 1.2345678))
                .against(IDENTITY)
                .samples(20)
                .over(1, 1.9);
        assertThat(result.worstInput()).isCloseTo(1.2345678, within(1e-6));
    }

    @Test
    void seedsReplayAndThreadsChangeNothing() {
        Set<Thread> callers = ConcurrentHashMap.newKeySet();
        UnarySweep sweep = Accuracy.ofFloat(x -> {
                    callers.add(Thread.currentThread());
                    return x * x * x;
                })
                .against(x -> x * x * x)
                .samples(5_000);
        String alone = sweep.over(1, 9).toString();
        assertThat(callers).containsExactly(Thread.currentThread());
        assertThat(sweep.threads(3).over(1, 9)).hasToString(alone);
        assertThat(callers).hasSize(3);
        assertThat(sweep.seed(2).over(1, 9).worstInput())
                .isNotEqualTo(sweep.over(1, 9).worstInput());
    }

    @Test
    void twoArgumentsAndTables() {
        AccuracyResult naive = Accuracy.ofBinary((x, y) -> Math.sqrt(x * x + y * y))
                .against(Reference.HYPOT)
                .atPair(1e200, 2);
        assertThat(naive.worstArguments()).containsExactly(1e200, 2.0);
        assertThatThrownBy(() -> naive.assertWithinUlps(1)).hasMessageContaining("at (1e200, 2.0)");
        Accuracy.ofFloatBinary((x, y) -> x * y)
                .against((x, y) -> x * y)
                .samples(5_000)
                .over(-9, 9, 1, 2)
                .assertCorrectlyRounded();
        Accuracy.ofBinary(Double::sum)
                .against((x, y, precision) -> x.add(y))
                .atPairs(new double[] {0.1, 1}, new double[] {0.2, -1})
                .assertCorrectlyRounded();
        assertThat(Accuracy.of(x -> x / 10)
                        .againstTable(
                                new double[] {5, 1}, new BigDecimal[] {new BigDecimal("0.5"), new BigDecimal("0.1")})
                        .maxUlpError())
                .isCloseTo(0.4, within(1e-12));
        assertThat(Accuracy.ofFloat(x -> 1 / x)
                        .againstTable(new double[] {0, -0.0}, new double[] {INFINITY, INFINITY})
                        .wrongInfinities())
                .isEqualTo(1);
        assertThat(Accuracy.ofBinary(Math::max)
                        .againstTable(new double[] {1}, new double[] {2}, new BigDecimal[] {BigDecimal.ONE})
                        .maxRelativeError())
                .isEqualTo(1);
    }

    @Test
    void aUsersReferenceGetsThePrecisionThatItsArgumentNeeds() {
        Accuracy.of(StrictMath::sin)
                .against(BigDecimalMath::sin)
                .at(Math.PI, 1e22)
                .assertCorrectlyRounded();
        Accuracy.of(StrictMath::expm1)
                .against((x, precision) -> BigDecimalMath.exp(x, precision).subtract(BigDecimal.ONE))
                .at(1e-100)
                .assertCorrectlyRounded();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Accuracy.of(x -> x)
                        .against((x, precision) -> BigDecimal.valueOf(precision.getPrecision()))
                        .at(2))
                .withMessageContaining("at 2.0")
                .withMessageContaining("does not settle");
    }

    @Test
    void aUsersReferenceThatCancelsToNothingIsNotTakenForZero() {
        Accuracy.RealFunction softplus = (x, precision) ->
                BigDecimalMath.log(BigDecimal.ONE.add(BigDecimalMath.exp(x, precision), precision), precision);
        Accuracy.of(x -> StrictMath.log1p(StrictMath.exp(x)))
                .against(softplus)
                .at(-200, -300, -700)
                .assertWithinUlps(1);
        assertThat(Accuracy.of(x -> Math.log(1 + Math.exp(x)))
                        .against(softplus)
                        .at(-700)
                        .maxUlpError())
                .isGreaterThan(1e15);
    }

    @Test
    void aSampleHasIntegersAndSaysHowMuchOfItHasNoValue() {
        AccuracyResult result = Accuracy.ofBinary((x, y) -> Math.exp(y * Math.log(x)))
                .against(Reference.POW)
                .samples(500)
                .over(-10, -1, 2.5, 20.5);
        assertThat(result.wrongNaNs()).isPositive();
        assertThat(result.toString()).contains("of the inputs rightly gave NaN");
    }

    @Test
    void monotonicity() {
        AccuracyResult dip =
                Accuracy.ofFloat(x -> x == 1.5f ? 1.4f : x).against(x -> x).overEveryFloat(1.49, 1.51);
        assertThatThrownBy(dip::assertIncreasing)
                .hasMessageStartingWith("expected the function never to fall but it falls between 1.4999999f and 1.5f");
        assertThatThrownBy(dip::assertMonotonic).hasMessageContaining("it rises between");
        AccuracyResult falling = Accuracy.of(x -> -x)
                .against(IDENTITY)
                .at(3, 1, 2)
                .assertDecreasing()
                .assertMonotonic();
        assertThatThrownBy(falling::assertIncreasing).isInstanceOf(AssertionFailedError.class);
        assertThatThrownBy(Accuracy.of(x -> x).against(IDENTITY).at(1, 2)::assertDecreasing)
                .hasMessageContaining("rises");
        assertThatThrownBy(Accuracy.of(x -> x * x - 2.1 * x)
                        .against(IDENTITY)
                        .samples(500)
                        .over(1.1, 2)::assertIncreasing)
                .hasMessageContaining("falls");
        assertThatThrownBy(Accuracy.of(Math::sqrt).against(Reference.SQRT).at(-1, 1)::assertIncreasing)
                .hasMessageContaining("NaN at -1.0");
        assertThatIllegalArgumentException()
                .isThrownBy(Accuracy.of(x -> x).against(IDENTITY).at(1, 1)::assertMonotonic);
    }

    @Test
    void badInputIsNamed() {
        UnarySweep floats = Accuracy.ofFloat(x -> x).against(x -> x);
        assertThatIllegalArgumentException().isThrownBy(floats::at).withMessageContaining("no inputs");
        assertThatIllegalArgumentException().isThrownBy(() -> floats.at(0.1)).withMessageContaining("not a float");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> floats.over(0.1, 0.1))
                .withMessageContaining("holds no float");
        assertThatIllegalArgumentException().isThrownBy(() -> floats.over(Double.NaN, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> floats.samples(0));
        assertThatIllegalArgumentException().isThrownBy(() -> floats.threads(0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> floats.at(new float[] {1}).assertWithinUlps(INFINITY));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Accuracy.of(x -> x).against(Reference.POW))
                .withMessageContaining("2 arguments");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Accuracy.of(x -> x).against(IDENTITY).overEveryFloat(1, 2));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Accuracy.of(x -> x).against(IDENTITY).at(INFINITY))
                .withMessageContaining("Double.POSITIVE_INFINITY");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Accuracy.of(x -> x).againstTable(new double[] {1, 1}, new double[] {1, 2}))
                .withMessageContaining("another answer");
        assertThatThrownBy(() -> Accuracy.ofFloat(x -> Math.toIntExact((long) x))
                        .against(x -> x)
                        .threads(2)
                        .at(1, 1e10f))
                .isInstanceOf(AssertionFailedError.class)
                .hasMessageContaining("at 10000000000.0f")
                .hasCauseInstanceOf(ArithmeticException.class);
    }

    @Test
    @Timeout(60)
    void anInterruptStopsTheSweep() {
        Thread caller = Thread.currentThread();
        assertThatThrownBy(() -> Accuracy.ofFloat(x -> {
                            caller.interrupt();
                            return x;
                        })
                        .against(x -> x)
                        .threads(2)
                        .overEveryFloat(-INFINITY, INFINITY))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void thePlotIsWellFormedForAnyRange(@TempDir Path folder) throws Exception {
        UnarySweep sweep = Accuracy.ofFloat(x -> x * 1.001f).against(x -> x).samples(500);
        for (AccuracyResult result :
                List.of(sweep.at(1), sweep.over(-INFINITY, INFINITY), sweep.over(1, 1.00001), sweep.over(0, 0))) {
            Path file = folder.resolve("plots/error.svg");
            result.writeSvg(file);
            assertThat(DocumentBuilderFactory.newInstance()
                            .newDocumentBuilder()
                            .parse(file.toFile())
                            .getElementsByTagName("circle")
                            .getLength())
                    .isPositive();
            assertThat(Files.readString(file)).doesNotContain("\"NaN", " NaNh");
        }
    }
}
