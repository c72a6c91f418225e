package dev.floatproof.format;

import static dev.floatproof.format.FloatFormat.*;
import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.floatproof.ReferenceData;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FloatFormatTest {
    @ParameterizedTest
    @CsvSource({
        "FLOAT8_E4M3FN, 8, 4, 7, -6, 8, 448, 0x1p-6, 0x1p-9, 0x1p-3",
        "FLOAT8_E5M2, 8, 3, 15, -14, 15, 57344, 0x1p-14, 0x1p-16, 0x1p-2",
        "BINARY16, 16, 11, 15, -14, 15, 65504, 0x1p-14, 0x1p-24, 0x1p-10",
        "BFLOAT16, 16, 8, 127, -126, 127, 0x1.fep127, 0x1p-126, 0x1p-133, 0x1p-7",
        "BINARY32, 32, 24, 127, -126, 127, 0x1.fffffep127, 0x1p-126, 0x1p-149, 0x1p-23",
        "BINARY64, 64, 53, 1023, -1022, 1023, 0x1.fffffffffffffp1023, 0x1p-1022, 0x1p-1074, 0x1p-52",
        "BINARY128, 128, 113, 16383, -16382, 16383, Infinity, 0, 0, 0x1p-112"
    })
    void limits(
            FloatFormat format,
            int width,
            int precision,
            int bias,
            int minExponent,
            int maxExponent,
            double max,
            double minNormal,
            double min,
            double epsilon) {
        assertThat(List.of(
                        format.width(), format.precision(), format.bias(), format.minExponent(), format.maxExponent()))
                .containsExactly(width, precision, bias, minExponent, maxExponent);
        assertThat(List.of(
                        format.maxValue().doubleValue(),
                        format.minNormal().doubleValue(),
                        format.minValue().doubleValue(),
                        format.machineEpsilon(),
                        format.unitRoundoff()))
                .containsExactly(max, minNormal, min, epsilon, epsilon / 2);
    }

    @ParameterizedTest
    @CsvSource({
        "6.5, 0x40D00000",
        "-12.5, 0xC1480000",
        "0.085, 0x3DAE147B",
        "0.1, 0x3DCCCCCD",
        "-6.8, 0xC0D9999A",
        "0.15625, 0x3E200000",
        "3.5e38, 0x7F800000",
        "16777217, 0x4B800000",
        "16777219, 0x4B800002"
    })
    void classicEncodings(String text, String bits) {
        assertThat(BINARY32.parse(text).toBitsString()).isEqualTo(bits);
    }

    @Test
    void binary128() {
        assertThat(BINARY128.parse("0.1").toBitsString()).isEqualTo("0x3FFB999999999999999999999999999A");
        assertThat(BINARY128.maxValue()).hasToString("1.189731495357231765085759326628007e4932");
        assertThat(BINARY128.minValue()).hasToString("6e-4966");
    }

    @ParameterizedTest
    @EnumSource(names = {"FLOAT8_E4M3FN", "FLOAT8_E5M2", "BINARY16", "BFLOAT16"})
    @Tag("slow")
    void everyNarrowPatternRoundTrips(FloatFormat format) {
        for (int bits = 0; bits < 1 << format.width(); bits++) {
            FloatValue value = format.fromBits(bits);
            List<FloatValue> back = new ArrayList<>(List.of(format.parse(value.toBitsString())));
            if (!value.isNaN()) {
                back.addAll(List.of(
                        format.parse(value.toString()),
                        format.parse(value.toHexString()),
                        format.round(value.doubleValue())));
            }
            assertThat(back).containsOnly(value);
        }
    }

    @Test
    void agreesWithTheJdkOnRandomValues() {
        Random random = new Random(1);
        for (int i = 0; i < 1_500; i++) {
            double x = Double.longBitsToDouble(random.nextLong() >> (i % 9 == 0 ? 11 : 0));
            if (!Double.isFinite(x)) {
                continue;
            }
            FloatValue value = FloatValue.of(x);
            assertThat(value.exactValue()).isEqualByComparingTo(new BigDecimal(x));
            assertThat(value.ulp()).isEqualByComparingTo(new BigDecimal(Math.ulp(x)));
            assertThat(List.of(
                            value.nextUp().doubleValue(),
                            value.nextDown().doubleValue(),
                            Double.parseDouble(value.toString())))
                    .containsExactly(Math.nextUp(x), Math.nextDown(x), x);
            assertThat(value.toHexString()).isEqualTo(Double.toHexString(x));
            assertThat(value.shortestDecimal().precision())
                    .isLessThanOrEqualTo(
                            BigDecimal.valueOf(x).stripTrailingZeros().precision());

            double narrow = Math.scalb(random.nextDouble(), random.nextInt(300) - 160);
            long integer = random.nextLong() >> random.nextInt(64);
            String text = integer + "e" + (random.nextInt(i % 2 == 0 ? 110 : 700) - (i % 2 == 0 ? 70 : 360));
            assertThat(List.of(
                            BINARY32.round(new BigDecimal(narrow)),
                            BINARY32.round(narrow),
                            BINARY32.round(integer),
                            BINARY32.parse(text),
                            BINARY64.round(integer),
                            BINARY64.parse(text)))
                    .containsExactly(
                            FloatValue.of((float) narrow),
                            FloatValue.of((float) narrow),
                            FloatValue.of((float) integer),
                            FloatValue.of(Float.parseFloat(text)),
                            FloatValue.of((double) integer),
                            FloatValue.of(Double.parseDouble(text)));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2e23, 2e23",
        "1e23, 1e23",
        "0x1p-1074, 5e-324",
        "100000, 100000.0",
        "0.0001, 0.0001",
        "0.00001, 1e-5",
        "1e15, 1000000000000000.0",
        "1e16, 1e16",
        "-0, -0.0",
        "-12.5, -12.5",
        "0x1p-44, 5.684341886080802e-14",
        "0x1p-1022, 2.2250738585072014e-308",
        "-inf, -Infinity",
        "-nan, NaN"
    })
    void printsTheShortestDecimal(String text, String shortest) {
        assertThat(BINARY64.parse(text)).hasToString(shortest);
    }

    @Test
    void neighboursSkipNegativeZeroAndStopAtInfinity() {
        assertThat(BINARY32.minValue().nextDown()).isEqualTo(FloatValue.of(0f));
        assertThat(BINARY32.minValue().nextDown().nextDown()).isEqualTo(FloatValue.of(-Float.MIN_VALUE));
        assertThat(BINARY32.maxValue().nextUp().nextUp()).isEqualTo(FloatValue.of(Float.POSITIVE_INFINITY));
        assertThat(FloatValue.of(Float.NEGATIVE_INFINITY).nextUp()).isEqualTo(FloatValue.of(-Float.MAX_VALUE));
        assertThat(FloatValue.of(Float.NaN).nextUp()).isEqualTo(FloatValue.of(Float.NaN));
        assertThat(FLOAT8_E4M3FN.maxValue().nextUp().isNaN()).isTrue();
    }

    @Test
    void nanKeepsItsSignAndPayload() {
        FloatValue signaling = BINARY32.fromBits(0xFFA00001);
        assertThat(signaling.floatClass()).isEqualTo(FloatClass.SIGNALING_NAN);
        assertThat(signaling.nanPayload()).isEqualTo(0x200001);
        assertThat(FloatValue.of(signaling.floatValue())).isEqualTo(signaling);
        assertThat(BINARY16.round(signaling).toBitsString()).isEqualTo("0xFF00");
        assertThat(BINARY32.round(Double.NaN).toBitsString()).isEqualTo("0x7FC00000");
        assertThat(FLOAT8_E4M3FN.round(Double.NEGATIVE_INFINITY).toBitsString()).isEqualTo("0xFF");
        assertThat(signaling.toFieldsString()).isEqualTo("1 11111111 01000000000000000000001");
    }

    @Test
    void classesChangeAtTheirLimits() {
        assertThat(Stream.of(
                                BINARY16.minNormal().nextDown(),
                                BINARY16.minNormal(),
                                BINARY16.maxValue(),
                                BINARY16.maxValue().nextUp())
                        .map(FloatValue::floatClass))
                .containsExactly(FloatClass.SUBNORMAL, FloatClass.NORMAL, FloatClass.NORMAL, FloatClass.INFINITE);
        assertThat(BINARY16.fromBits(0x7E01).nanPayload()).isEqualTo(1);
        assertThat(Stream.of(BINARY16.parse("inf"), BINARY16.fromBits(0x3C01), FLOAT8_E5M2.fromBits(0x3D))
                        .map(FloatValue::toHexString))
                .containsExactly("Infinity", "0x1.004p0", "0x1.4p0");
    }

    @Test
    void refusesWhatHasNoAnswer() {
        assertThat(BINARY16.fromBits((short) 0xBC00)).isEqualTo(BINARY16.fromBits(0xBC00));
        assertThat(BINARY16.fromBits(Short.MIN_VALUE).toBitsString()).isEqualTo("0x8000");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BINARY16.fromBits(0x10000))
                .withMessageContaining("pattern 0x10000 does not fit");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BINARY16.fromBits(-0x8001))
                .withMessageContaining("-0x8001");
        assertThatIllegalArgumentException().isThrownBy(() -> new FloatValue(BINARY16, BigInteger.valueOf(-1)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FloatValue.of((1L << 53) + 1))
                .withMessageContaining("9007199254740993");
        FloatValue infinity = BINARY16.parse("inf");
        assertThatThrownBy(infinity::exactValue)
                .isInstanceOf(ArithmeticException.class)
                .hasMessage("Infinity has no exact value");
        assertThatThrownBy(infinity::ulp).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(infinity::shortestDecimal).hasMessage("Infinity has no decimal");
        assertThatThrownBy(infinity::nanPayload).isInstanceOf(ArithmeticException.class);
    }

    @ParameterizedTest
    @EnumSource
    void edgeValuesAreDistinctAndCoverEveryClass(FloatFormat format) {
        List<FloatValue> values =
                format.edgeValues().stream().map(EdgeValue::value).toList();
        assertThat(values)
                .doesNotHaveDuplicates()
                .contains(format.maxValue(), format.minValue().negate(), format.round(-0.0));
        assertThat(values.stream().map(FloatValue::floatClass).distinct()).hasSize(format.hasInfinities() ? 6 : 4);
    }

    @Test
    void edgeValuesAreWhatTheyAreCalled() {
        assertThat(EdgeValue.listFor(BINARY16).stream()
                        .filter(edge -> !edge.name().startsWith("-"))
                        .map(edge -> edge.name() + "=" + edge.value().toBitsString()))
                .containsExactly(
                        "0.0=0x0000",
                        "NaN=0x7E00",
                        "Infinity=0x7C00",
                        "MAX_VALUE=0x7BFF",
                        "MIN_VALUE=0x0001",
                        "1.0=0x3C00",
                        "MIN_NORMAL=0x0400",
                        "largest subnormal=0x03FF",
                        "nextUp(1.0)=0x3C01",
                        "nextDown(1.0)=0x3BFF",
                        "0.5=0x3800",
                        "nextDown(0.5)=0x37FF",
                        "epsilon=0x1400",
                        "2^11=0x6800",
                        "NaN with full payload=0x7FFF",
                        "signaling NaN=0x7C01");
        assertThat(EdgeValue.listFor(BINARY16)).hasSize(31).isEqualTo(BINARY16.edgeValues());
        assertThat(EdgeValue.listFor(BINARY32))
                .hasSize(35)
                .contains(
                        new EdgeValue("-2^31", FloatValue.of(-0x1p31f)), new EdgeValue("2^63", FloatValue.of(0x1p63f)));
    }

    @Test
    void referenceRoundings() throws IOException {
        assertThat(ReferenceData.rows("rounding.csv", ",", 1)).isNotEmpty().allSatisfy(row -> {
            FloatFormat format = FloatFormat.valueOf(row[0]);
            for (FloatValue value : List.of(format.parse(row[1]), format.round(Double.parseDouble(row[1])))) {
                assertThat(value.isNaN() ? "NaN" : value.bits().toString(16)).isEqualToIgnoringCase(row[2]);
            }
        });
    }

    @Test
    void referenceHalves() throws IOException {
        assertThat(ReferenceData.rows("parse-number/exhaustive-float16.txt", " ", 0))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(Stream.of(BINARY16, BINARY32, BINARY64)
                                .map(format ->
                                        format.parse(row[3]).toBitsString().substring(2)))
                        .containsExactly(row[0], row[1], row[2]));
    }

    @ParameterizedTest
    @EnumSource
    void theShortestDecimalIsWhatTryingEveryLengthFinds(FloatFormat format) {
        Random random = new Random(3);
        for (int i = 0; i < 1_200; i++) {
            // Small patterns and powers of two have the oddest intervals.
            BigInteger bits = i < 128
                    ? BigInteger.valueOf(i)
                    : i % 2 == 0
                            ? new BigInteger(format.exponentBits(), random).shiftLeft(format.fractionBits())
                            : new BigInteger(format.width() - 1, random);
            FloatValue value = format.fromBits(bits);
            if (value.isFinite() && !value.isZero() && (format != BINARY128 || i % 100 < 2)) {
                assertThat(value.shortestDecimal())
                        .as(value::toBitsString)
                        .isEqualByComparingTo(shortestByTrial(value));
            }
        }
    }

    private static BigDecimal shortestByTrial(FloatValue value) {
        BigDecimal exact = value.exactValue();
        for (int digits = 1; ; digits++) {
            for (RoundingMode mode : List.of(RoundingMode.HALF_EVEN, RoundingMode.DOWN, RoundingMode.UP)) {
                BigDecimal candidate = exact.round(new MathContext(digits, mode));
                if (value.format().round(candidate).equals(value)) {
                    return candidate;
                }
            }
        }
    }
}
