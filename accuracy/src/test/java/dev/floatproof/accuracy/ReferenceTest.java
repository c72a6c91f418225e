package dev.floatproof.accuracy;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import ch.obermuhlner.math.big.BigDecimalMath;
import dev.floatproof.format.FloatFormat;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReferenceTest {
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    /** fdlibm is an independent implementation, good to under 2.5 ULPs everywhere. */
    @ParameterizedTest
    @EnumSource(to = "ATAN2")
    void agreesWithStrictMathOnTheWholeLineAndNearOne(Reference reference) {
        DoubleBinaryOperator strict = reference.limits();
        for (double end : new double[] {INFINITY, 3}) {
            AccuracyResult result = reference.arity() == 1
                    ? Accuracy.of(x -> strict.applyAsDouble(x, 1))
                            .against(reference)
                            .samples(600)
                            .threads(2)
                            .over(-end, end)
                    : Accuracy.ofBinary(strict)
                            .against(reference)
                            .samples(600)
                            .threads(2)
                            .over(-end, end);
            assertThat(result.assertWithinUlps(2.5).wrongZeroSigns()).isZero();
            assertThat(result.maxUlpError()).isGreaterThan(0.4);
        }
    }

    @ParameterizedTest
    @EnumSource(
            to = "ATAN2",
            mode = EnumSource.Mode.EXCLUDE,
            names = {"EXPM1", "LOG1P", "CBRT", "HYPOT"})
    void agreesWithBigMathAtFarHigherPrecision(Reference reference) throws ReflectiveOperationException {
        Random random = new Random(1);
        MathContext precision = new MathContext(120);
        for (int i = 0; i < 12; i++) {
            double x = Math.scalb(random.nextDouble(), -i * i / 2);
            BigDecimal first = new BigDecimal(x);
            String name = reference.name().toLowerCase(Locale.ROOT);
            Object expected = reference.arity() == 1
                    ? BigDecimalMath.class
                            .getMethod(name, BigDecimal.class, MathContext.class)
                            .invoke(null, first, precision)
                    : BigDecimalMath.class
                            .getMethod(name, BigDecimal.class, BigDecimal.class, MathContext.class)
                            .invoke(null, first, new BigDecimal("-1.25"), precision);
            assertThat(reference.realValue(x, -1.25).value().divide((BigDecimal) expected, precision))
                    .isCloseTo(BigDecimal.ONE, within(new BigDecimal("1e-30")));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "SIN, 3.141592653589793, 1, 1.224646799147353177226065932274997997083e-16",
        "SIN, 1e22, 1, -0.8522008497671888017727058937530293682618",
        "COS, 0x1.6ac5b262ca1ffp849, 1, -4.687165924254627611122582801963884e-19"
    })
    void hardReductions(Reference reference, double x, double y, BigDecimal expected) {
        assertThat(reference.realValue(x, y).value())
                .isCloseTo(expected, within(expected.abs().movePointLeft(18)));
    }

    @ParameterizedTest
    @CsvSource({
        "CBRT, -27, 1, -3",
        "SQRT, 0x1p-1000, 1, 0x1p-500",
        "LOG10, 1e22, 1, 22",
        "POW, -2, 1001, -0x1p1001",
        "POW, 0.25, 0.5, 0.5",
        "HYPOT, 0x3p-700, 0x4p-700, 0x5p-700",
        "LOG, 1, 1, 0",
        "ACOS, 1, 1, 0",
        "POW, 1, 1e300, 1"
    })
    void exactAnswersAreExact(Reference reference, double x, double y, double expected) {
        assertThat(reference.realValue(x, y).value()).isEqualByComparingTo(new BigDecimal(expected));
    }

    @ParameterizedTest
    @CsvSource({
        "SIN, 1e-300, 1, 1e-300, -1",
        "TAN, 1e-300, 1, 1e-300, 1",
        "ASIN, 1e-300, 1, 1e-300, 1",
        "ATAN, 1e-300, 1, 1e-300, -1",
        "SINH, 1e-19, 1, 1e-19, 1",
        "TANH, 1e-300, 1, 1e-300, -1",
        "COS, 1e-300, 1, 1, -1",
        "COS, 2e-20, 1, 1, -1",
        "COSH, 1e-300, 1, 1, 1",
        "EXP, -1e-300, 1, 1, -1",
        "EXPM1, 1e-300, 1, 1e-300, 1",
        "LOG1P, 1e-300, 1, 1e-300, -1",
        "TANH, 1e300, 1, 1, -1",
        "EXPM1, -1e300, 1, -1, 1",
        "EXP, -1e300, 1, 0, 1",
        "HYPOT, 1, 1e-300, 1, 1",
        "POW, 2, 1e-300, 1, 1",
        "ATAN2, 1e-300, 2, 5e-301, -1"
    })
    void valuesThatHugADoubleLieOnTheRightSide(Reference reference, double x, double y, double hugged, int side) {
        RealValue real = reference.realValue(x, y);
        assertThat(real.nearestIn(FloatFormat.BINARY64).doubleValue()).isEqualTo(hugged);
        assertThat(real.value().compareTo(new BigDecimal(hugged))).isEqualTo(side);
    }

    @ParameterizedTest
    @EnumSource(names = {"EXP", "LOG", "SIN"})
    void agreesWithNumPysValidationSets(Reference reference) throws IOException {
        String folder = System.getProperty("floatproof.data", "");
        assumeFalse(folder.isBlank(), "floatproof.data is not set");
        List<String> rows = Files.readAllLines(Path.of(
                folder, "numpy", "umath-validation-set-" + reference.name().toLowerCase(Locale.ROOT) + ".csv"));
        assertThat(rows).filteredOn(row -> row.startsWith("np.")).isNotEmpty().allSatisfy(row -> {
            String[] fields = row.split(",", -1);
            FloatFormat format = fields[0].equals("np.float32") ? FloatFormat.BINARY32 : FloatFormat.BINARY64;
            double output =
                    format.fromBits(new BigInteger(fields[2].substring(2), 16)).doubleValue();
            (format == FloatFormat.BINARY32 ? Accuracy.ofFloat(x -> (float) output) : Accuracy.of(x -> output))
                    .against(reference)
                    .at(format.fromBits(new BigInteger(fields[1].substring(2), 16))
                            .doubleValue())
                    .assertWithinUlps(0.6255);
        });
    }

    @ParameterizedTest
    @CsvFileSource(files = "src/test/data/mpmath-values.csv", numLinesToSkip = 1)
    void agreesWithMpmath(Reference reference, double x, BigDecimal expected) {
        assertThat(reference.realValue(x, 1).value())
                .isCloseTo(expected, within(expected.abs().movePointLeft(28)));
    }

    @ParameterizedTest
    @EnumSource
    void aSideThatIsClaimedIsTheRealOne(Reference reference) {
        for (double size : new double[] {0, 1e-30, 1e-8, 0.5, 1, 1.5, 3, 25, 200, INFINITY}) {
            for (double x : new double[] {size, -size}) {
                BigDecimal real = reference.realValue(x, 1).value();
                for (double number : new double[] {x, 1, -1}) {
                    int side = reference.sideOf(x, number);
                    if (side != 0 && real != null) {
                        assertThat(side)
                                .as("at %s beside %s", x, number)
                                .isEqualTo(real.compareTo(new BigDecimal(number)));
                    }
                }
            }
        }
    }

    @Test
    void aZeroOrTheWrongSignIsOffByAllOfATinyValueOrMore() {
        assertThat(Accuracy.ofFloat(x -> 0).against(Reference.SIN).at(0x1p-60).maxRelativeError())
                .isEqualTo(1);
        assertThat(Accuracy.ofFloat(x -> -x).against(Reference.SIN).at(0x1p-60).maxRelativeError())
                .isEqualTo(Math.nextUp(2.0));
        assertThat(Accuracy.ofFloat(x -> -x).against(Reference.TAN).at(0x1p-60).maxRelativeError())
                .isEqualTo(2);
    }
}
