package dev.floatproof.explain;

import static dev.floatproof.format.FloatFormat.*;
import static org.assertj.core.api.Assertions.*;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.Rounding;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplanationTest {
    @Test
    void showsEveryStep() {
        assertThat(Explanation.of(" 0.1 ", BINARY32)).hasToString("""
                0.1 is stored as 0x3DCCCCCD in float
                  sign    : 0 (positive)
                  scaled  : 1.6 x 2^-4
                  exponent: -4 + bias 127 = 123
                  kept    : 1.10011001100110011001100
                  dropped : guard 1, sticky 1
                  rounding: away from zero, since more than half a ULP is dropped
                  fields  : 0 01111011 10011001100110011001101
                  bits    : 0x3DCCCCCD  (0x1.99999ap-4, normal float)
                  exact   : 0.100000001490116119384765625
                  shortest: 0.1
                  error   : +1.49e-9 (+0.2 ULP)
                  below   : 0.099999994f  (0x3DCCCCCC)
                  above   : 0.10000001f  (0x3DCCCCCE)""");
    }

    @Test
    void givesTheStepsAsData() {
        Rounding tie = Explanation.of(new BigDecimal(16777217), BINARY32).rounding();
        assertThat(tie.steps()).contains(new Rounding.Steps(24, 151, BigInteger.valueOf(1 << 23), true, false));
        assertThat(tie.error().orElseThrow()).isEqualByComparingTo("-1");
        assertThat(Rounding.of("0.1", BINARY64).errorInUlps().orElseThrow()).isEqualByComparingTo("0.4");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "16777217|BINARY32|TIE_DOWN|kept bits are even",
                "16777219|BINARY32|TIE_UP|kept bits are odd",
                "3.5e38|BINARY32|OVERFLOW|past the largest value, 3.4028235e38f",
                "-6.5|BINARY32|EXACT|sign    : 1 (negative)",
                "1.9999|BINARY16|UP|the carry raises the exponent",
                "1e-7|BINARY16|UP|kept    : 0.0000000001",
                "1e-7|BINARY16|UP|0, since -24 is below the normal range",
                "1e-7|BINARY16|UP|(+0.322 ULP)",
                "1e-9|BINARY16|DOWN|nothing is left",
                "0.1|BINARY16|DOWN|guard 0, sticky 1",
                "1e-999999999|BINARY64|DOWN|the whole number",
                "1e999999999|BINARY64|OVERFLOW|above   : none",
                "1e30|BINARY64|UP|1.5777218104420236108... x 2^99",
                "-0|BINARY32|EXACT|0x80000000",
                "0x3C01|BINARY16|EXACT|0 (0 ULP)",
                "0x80000000|BINARY32|EXACT|negative zero",
                "0x7FA00001|BINARY32|EXACT|signaling NaN, payload 0x200001",
                "nan|BINARY32|EXACT|this is a NaN",
                "inf|BINARY32|EXACT|this is an infinity",
                "inf|FLOAT8_E4M3FN|OVERFLOW|gives NaN",
                "448|FLOAT8_E4M3FN|EXACT|above   : none"
            })
    void coversEveryKindOfNumber(String text, FloatFormat format, Rounding.Decision decision, String line) {
        Explanation explanation = Explanation.of(text, format);
        assertThat(explanation.rounding().decision()).isEqualTo(decision);
        assertThat(explanation.toString()).contains(line);
    }
}
