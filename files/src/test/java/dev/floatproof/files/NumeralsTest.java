package dev.floatproof.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumeralsTest {
    private static Object parse(String numeral) {
        return Numerals.parse(("  " + numeral + "7").toCharArray(), 2, 2 + numeral.length());
    }

    @Test
    void eachNumeralHasItsSignAndType() {
        assertThat(Stream.of(
                                "-12",
                                "9223372036854775807",
                                "9223372036854775808",
                                "-inf",
                                "+Infinity",
                                "-1e400",
                                "1D-400",
                                "-0.0")
                        .map(NumeralsTest::parse))
                .containsExactly(
                        -12L,
                        Long.MAX_VALUE,
                        BigInteger.TWO.pow(63),
                        Double.NEGATIVE_INFINITY,
                        Double.POSITIVE_INFINITY,
                        new BigDecimal("-1e400"),
                        new BigDecimal("1e-400"),
                        -0.0);
        assertThat(parse("1".repeat(Numerals.MAX_LENGTH))).isInstanceOf(BigInteger.class);
        assertThat(parse("1".repeat(Numerals.MAX_LENGTH + 1))).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "1.5, 1.5",
        "-2.5e-3, -2.5e-3",
        "15, NaN",
        "0.0, NaN",
        "1.0e999, NaN",
        "1.5f, NaN",
        "1.5D+02, NaN",
        "1.5e, NaN"
    })
    void theUnboxedWayTakesOnlyOrdinaryDecimals(String numeral, Double expected) {
        assertThat((Double) Numerals.ordinaryDecimal((" " + numeral).toCharArray(), 1, 1 + numeral.length()))
                .isEqualTo(expected);
    }
}
