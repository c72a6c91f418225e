package dev.floatproof.internal.report;

import static dev.floatproof.Outcomes.*;
import static dev.floatproof.compare.Tolerance.*;
import static dev.floatproof.internal.check.Checks.*;
import static dev.floatproof.internal.check.ValueChecks.*;
import static org.assertj.core.api.Assertions.*;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.mismatch.Mismatch;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.opentest4j.AssertionFailedError;

class ScalarReportTest {
    private static final double INFINITY = Double.POSITIVE_INFINITY;
    private static final float SIGNALING = Float.intBitsToFloat(0xFF80002A);

    @Test
    void layout() {
        assertThat(failure(closeTo(0.3, ulps(0)), 0.1 + 0.2)).hasToString("""
                expected 0.3 within 0 ULPs but was 0.30000000000000004 (1 ULP above)
                  expected : 0.3
                    bits   : 0x3FD3333333333333  (0x1.3333333333333p-2, normal double)
                    exact  : 0.299999999999999988897769753748434595763683319091796875
                  actual   : 0.30000000000000004
                    bits   : 0x3FD3333333333334  (0x1.3333333333334p-2, normal double)
                    exact  : 0.3000000000000000444089209850062616169452667236328125
                  distance : 1 ULP, absolute 5.55e-17, relative 1.85e-16
                  passes at: ulps(1)""");
        assertThat(failure(zero(false), -0f)).hasToString("""
                expected positive zero but was -0.0f (negative zero float)
                  actual : -0.0f
                    bits : 0x80000000  (-0x0.0p0, negative zero float)
                    exact: -0""");
    }

    static Stream<Arguments> failures() {
        return Stream.of(
                arguments(
                        closeTo(1.0f, absolute(0.1)),
                        1.1f,
                        "expected 1.0f within absolute 0.1 but was 1.1f (0.10000002 above)",
                        ""),
                arguments(
                        closeTo(2e-9), 1e-9, "expected 2e-9 within relative 1e-9 but was 1e-9 (1e-9 or 50% below)", ""),
                arguments(
                        closeTo(0.007, absolute(1)),
                        Double.NaN,
                        "expected 0.007 within absolute 1.0 but was NaN",
                        "never close to a number"),
                arguments(
                        closeTo(Double.NaN, relative(1e-5)),
                        Double.NaN,
                        "expected NaN within relative 1e-5 but was NaN",
                        "orBothNaN()"),
                arguments(
                        notCloseTo(0.007, ulps(1)),
                        Double.NaN,
                        "expected a number not within 1 ULP of 0.007 but was NaN",
                        "negated"),
                arguments(
                        notCloseTo(1, ulps(1)),
                        1.0,
                        "expected a number not within 1 ULP of 1.0 but was 1.0 (equal)",
                        ""),
                arguments(
                        notCloseTo(0, ulps(1)),
                        -0.0,
                        "expected a number not within 1 ULP of 0.0 but was -0.0 (a zero of the other sign)",
                        ""),
                arguments(
                        closeTo(INFINITY, ulps(1)),
                        Double.MAX_VALUE,
                        "expected Infinity within 1 ULP but was 1.7976931348623157e308",
                        "same infinity"),
                arguments(
                        closeTo(1e39, ulps(1)),
                        Float.MAX_VALUE,
                        "expected 1e39 within 1 ULP but was 3.4028235e38f (6.6e38 or 66% below)",
                        "overflows float"),
                arguments(
                        closeTo(1e-60, relative(1e-5)),
                        0f,
                        "expected 1e-60 within relative 1e-5 but was 0.0f (1e-60 or 100% below)",
                        "no float is closer|actual is zero"),
                arguments(
                        closeTo(0.1, ulps(0)),
                        0.2f,
                        "expected 0.1 within 0 ULPs but was 0.2f (0.1 or 100% above)",
                        "expected rounds to 0.1f"),
                arguments(
                        closeTo(0, relative(1e-3)),
                        -8.74228e-8f,
                        "expected 0.0f within relative 0.001 but was -8.74228e-8f (8.74e-8 below)",
                        "expected is zero"),
                arguments(closeTo(1e-20, ulps(1)), -2e-20, "expected 1e-20 within 1 ULP but was -2e-20", "across zero"),
                arguments(
                        closeTo(4.29e18, absolute(1)),
                        Math.nextUp(4.29e18),
                        "expected 4.29e18 within absolute 1.0 but was 4.2900000000000005e18 (512 above)",
                        "the spacing here is 512,"),
                arguments(
                        closeTo(1, absolute(1e-20)),
                        0.5,
                        "expected 1.0 within absolute 1e-20 but was 0.5 (0.5 below)",
                        "the spacing here is 1.11e-16,"),
                arguments(
                        closeTo(1, absolute(0x1p-53)),
                        2.0,
                        "expected 1.0 within absolute 1.1102230246251565e-16 but was 2.0",
                        ""),
                arguments(
                        closeTo(1, absolute(1e-20).orRelative(1e-3)),
                        2.0,
                        "expected 1.0 within relative 0.001 or absolute 1e-20 but was 2.0 (1 above)",
                        ""),
                arguments(
                        closeTo(0.1f, ulps(4)),
                        0.1,
                        "expected 0.10000000149011612 within 4 ULPs but was 0.1 (relative 1.49e-8 below)",
                        "expected is exactly a widened float, 0.1f"),
                arguments(closeTo(0.1f, ulps(4)), 0.2, "expected 0.10000000149011612", ""),
                arguments(closeTo(1, ulps(4)), 1 + 1e-9, "expected 1.0", "the size of float rounding"),
                arguments(closeTo(1 + 1e-15, ulps(0)), 1.0, "expected 1.000000000000001", ""),
                arguments(
                        closeTo(0.1, ulps(4)),
                        (double) 0.1f,
                        "expected 0.1",
                        "actual is expected rounded to float, 0.1f"),
                arguments(
                        closeTo(0.1, ulps(0).orAbsolute(1e-30)),
                        0.2f,
                        "expected 0.1 within 0 ULPs or absolute 1e-30 but was 0.2f (0.1 above)",
                        "rounds to"),
                arguments(
                        equalTo(0.1), 0.1f, "expected 0.1 but was 0.1f (relative 1.49e-8 above)", "no float is closer"),
                arguments(closeTo(2, ulps(4)), -2.0, "expected 2.0", "only the sign differs"),
                arguments(closeTo(1e-310, absolute(0)), 0.0, "expected 1e-310", "a subnormal became zero"),
                arguments(
                        closeTo(-1e-300, absolute(1)),
                        1.0,
                        "expected -1e-300",
                        "exceeds the exact value of the double 1.0 by 1e-300"),
                arguments(
                        closeTo(1e-18, absolute(0.3)),
                        -0.3,
                        "expected 1e-18",
                        "exceeds the exact value of the double 0.3 by 1e-18"),
                arguments(
                        closeTo(10, relative(0.3)),
                        7.0,
                        "expected 10.0",
                        "the relative gap exceeds the exact value of the double 0.3 by 1.11e-17"),
                arguments(
                        closeTo(0.1, ulps(0)).inFormat(FloatFormat.BINARY16),
                        (short) 0x2E68,
                        "expected 0.1 within 0 ULPs but was 0.10009765625 in binary16 (2 ULPs above)",
                        "rounds to 0.0999755859375"),
                arguments(
                        sameBitsAs(0.0),
                        -0.0,
                        "expected the bits 0x0000000000000000 (0.0) but was 0x8000000000000000 (-0.0)",
                        "only the sign differs"),
                arguments(
                        sameBitsAs(1.0),
                        1f,
                        "expected the bits 0x3FF0000000000000 (1.0) but was 0x3F800000 (1.0f)",
                        "the formats differ"),
                arguments(
                        bits(0x7FC00000),
                        SIGNALING,
                        "expected the bits 0x7FC00000 (NaN) but was 0xFF80002A (NaN)",
                        "both are NaN"),
                arguments(
                        ofClass(FloatClass.QUIET_NAN),
                        SIGNALING,
                        "expected a quiet NaN but was NaN (float signaling NaN, sign bit set, payload 0x2A)",
                        ""),
                arguments(
                        ofClass(FloatClass.NORMAL),
                        0.0,
                        "expected a normal number but was 0.0 (positive zero double)",
                        ""),
                arguments(zero(true), -1.0, "expected negative zero but was -1.0 (normal double)", ""),
                arguments(nanPayload(43), SIGNALING, "expected a NaN with payload 0x2B but was NaN", ""),
                arguments(
                        nanPayload(0),
                        INFINITY,
                        "expected a NaN with payload 0x0 but was Infinity (infinite double)",
                        ""),
                arguments(
                        exactlyRepresentableIn(FloatFormat.FLOAT8_E4M3FN),
                        INFINITY,
                        "expected a value exactly representable in float8_e4m3fn but was Infinity",
                        ""),
                arguments(
                        correctlyRounded(new BigDecimal("0.3")),
                        0.1 + 0.2,
                        "expected the correctly rounded double 0.3 but was 0.30000000000000004",
                        ""),
                arguments(
                        correctlyRounded(BigDecimal.ZERO),
                        Double.NaN,
                        "expected the correctly rounded double 0.0 but was NaN",
                        ""),
                arguments(
                        correctlyRounded(BigDecimal.ONE),
                        null,
                        "expected the correctly rounded value of 1 but was null",
                        ""),
                arguments(closeTo(1.0), null, "expected a number within the default tolerance of 1.0 but was null", ""),
                arguments(sameBitsAs(1f), null, "expected a number with the bits of 1.0 (0x3F800000) but was null", ""),
                arguments(bits(-1), "x", "expected a number with the bits 0xFFFFFFFF but was a String", ""),
                arguments(
                        bits(1),
                        1,
                        "expected a number with the bits 0x1 but was 1 (an Integer, not a float or a double)",
                        ""));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void saysWhatIsTrueAndNoMore(Check check, Object actual, String headline, String notes) {
        Report report = failure(check, actual);
        assertThat(report.headline()).startsWith(headline);
        assertThat(facts(report, "note"))
                .zipSatisfy(
                        Pattern.compile("\\|")
                                .splitAsStream(notes)
                                .filter(note -> !note.isEmpty())
                                .toList(),
                        (note, wanted) -> assertThat(note).contains(wanted));
        assertThat(report.toString()).matches("[ -~\n]+");
        assertThat(Failures.of(check.against(actual), "[x] "))
                .hasMessage("[x] " + report)
                .matches(error -> error.isExpectedDefined() && error.isActualDefined());
    }

    @Test
    void theSameChecksPass() {
        assertPasses(zero(true), -0.0);
        assertPasses(zero(false), 0f);
        assertPasses(ofClass(FloatClass.SIGNALING_NAN), SIGNALING);
        assertPasses(nanPayload(42), SIGNALING);
        assertPasses(sameBitsAs(SIGNALING), SIGNALING);
        assertPasses(bits(0xC1480000), -12.5f);
        assertPasses(bits(0xC1480000L), -12.5f);
        assertPasses(bits(0xBC00).inFormat(FloatFormat.BINARY16), (short) 0xBC00);
        assertPasses(bits(0x3C00).inFormat(FloatFormat.BINARY16), 1f);
        assertPasses(closeTo(-1.0, ulps(0)).inFormat(FloatFormat.BINARY16), 0xBC00L);
        assertPasses(closeTo((Object) 16777217, ulps(0)), 16777217.0);
        assertPasses(notCloseTo(1, ulps(1)), 2f);
        assertPasses(exactlyRepresentableIn(FloatFormat.BINARY16), 65504f);
        assertPasses(exactlyRepresentableIn(FloatFormat.BINARY128), new double[] {0.1, INFINITY, Double.NaN});
        assertPasses(correctlyRounded(new BigDecimal("0.1")), 0.1f);
        assertPasses(correctlyRounded(BigDecimal.ZERO), -0.0);
    }

    @Test
    void refusesArgumentsThatWouldBeMisread() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bits(0xC1480000).against(-12.5))
                .withMessageContaining("32-bit pattern");
        assertThatIllegalArgumentException().isThrownBy(() -> nanPayload(-1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> notCloseTo(0, relative(0.1)))
                .withMessageContaining("proves nothing");

        assertThatNullPointerException().isThrownBy(() -> closeTo(1, null)).withMessage("tolerance is null");
        assertThatNullPointerException()
                .isThrownBy(() -> notCloseTo(null, ulps(1)))
                .withMessage("expected is null");
    }

    @Test
    void suggestsAToleranceOnlyForAGapOfRoundingSize() {
        assertThat(facts(failure(closeTo(1, ulps(0)), 1 + 64 * Math.ulp(1.0)), "passes at"))
                .containsExactly("ulps(64)");
        assertThat(facts(failure(closeTo(1, ulps(0)), 1 + 16 * Math.ulp(1f)), "passes at"))
                .containsExactly("ulps(16)");
        assertThat(Stream.of(
                        failure(closeTo(1, ulps(0)), 1 + 65 * Math.ulp(1.0)),
                        failure(closeTo(1, ulps(0)), 1 + 17 * Math.ulp(1f)),
                        failure(closeTo(0, ulps(0)), Double.MIN_VALUE),
                        failure(notCloseTo(1, ulps(1)), 1.0),
                        failure(sameBitsAs(1.0), Math.nextUp(1.0))))
                .allSatisfy(report -> assertThat(facts(report, "passes at")).isEmpty());
    }

    @Test
    void theErrorCarriesBothValues() {
        AssertionFailedError error = Failures.of(closeTo(0.1f, ulps(0)).against(SIGNALING), "");
        assertThat(error.getExpected().getValue()).isEqualTo(0.1f);
        assertThat(List.of(
                        error.getExpected().getStringRepresentation(),
                        error.getActual().getStringRepresentation()))
                .containsExactly("0.1", "NaN 0xFF80002A");
        assertThat(Failures.of(closeTo(2e23, ulps(0)).against(1.0), "")
                        .getExpected()
                        .getStringRepresentation())
                .isEqualTo("2e23");
        assertThat(error.getStackTrace()[0].getClassName()).doesNotStartWith("dev.floatproof.report");
    }

    @Test
    void literalsReproduceTheBits() {
        assertThat(Stream.of(
                                FloatValue.of(0.1f),
                                FloatValue.of(-0.0),
                                FloatValue.of(-INFINITY),
                                FloatValue.of((float) INFINITY),
                                FloatValue.of(Double.NaN),
                                FloatValue.of(SIGNALING),
                                FloatFormat.BINARY64.fromBits(-1),
                                FloatFormat.BINARY16.fromBits(1),
                                FloatFormat.BINARY128.fromBits(255))
                        .map(value -> Values.factWithLiteral("x", value))
                        .map(fact -> fact.details().stream()
                                .filter(detail -> detail.key().equals("java")
                                        && !detail.value().equals(fact.value()))
                                .findAny()
                                .orElse(fact)
                                .value()))
                .containsExactly(
                        "0.1f",
                        "-0.0",
                        "Double.NEGATIVE_INFINITY",
                        "Float.POSITIVE_INFINITY",
                        "Double.NaN",
                        "Float.intBitsToFloat(0xFF80002A)",
                        "Double.longBitsToDouble(0xFFFFFFFFFFFFFFFFL)",
                        "FloatFormat.BINARY16.fromBits(0x0001)",
                        "FloatFormat.BINARY128.fromBits(new BigInteger(\"ff\", 16))");
        assertThat(Values.real(FloatValue.of(0.1f).exactValue())).isEqualTo("0.100000001490116119384765625");
        assertThat(Values.real(new BigDecimal(Math.PI))).startsWith("about 3.14159");
    }

    @Test
    void recentReportsAreFoundInsideOtherText() {
        RecentReports.start();
        Mismatch first = closeTo(-1, ulps(0)).against(5.0);
        Mismatch second = closeTo(-1, ulps(0)).against(6.0);
        String text = Reports.text(second).indent(4) + "and " + Reports.text(first);
        assertThat(RecentReports.foundIn(text)).containsExactly(second, first);
        IntStream.range(0, 255).forEach(i -> Reports.text(closeTo(i, ulps(0)).against(0.5)));
        assertThat(RecentReports.foundIn(text)).containsExactly(first);
    }
}
