package dev.floatproof.format;

import static dev.floatproof.format.FloatFormat.*;
import static org.assertj.core.api.Assertions.*;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberTextTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            ignoreLeadingAndTrailingWhitespace = false,
            value = {
                " 1.5\t|1.5",
                "\u00A01.5\u00A0|1.5",
                "+2|2",
                "1E5|100000",
                ".5|0.5",
                "5.|5",
                "0.1f|0.1",
                "0.1D|0.1",
                "1_000.000_5|1000.0005",
                "1e1_0|1e10",
                "0x1.8p3|12",
                "0X.8P+1f|1",
                "-0x1p-2|-0.25",
                "0x3F80_0000|1",
                "0x3f80_a000L|1.0048828",
                "0b00111111100000000000000000000000|1",
                "INF|Infinity",
                "-Infinity|-Infinity",
                "\u221E|Infinity",
                "nAn|NaN",
                "\u22121e\u22122|-0.01",
                "-0|-0.0",
                "010|10",
                "7.038531e-26|7.038531e-26",
                "1e999999999|Infinity",
                "-1e-999999999|-0.0",
                "0e999999999999999999999|0",
                "1e-99999999999999999999999|0",
                "0x1p99999999999|Infinity"
            })
    void readsTextAsPeopleWriteIt(String text, float value) {
        assertThat(BINARY32.parse(text)).isEqualTo(FloatValue.of(value));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,5|comma",
                "1,000.5|comma",
                "1 000|space inside",
                "1.2.3|more than one point",
                "''|no digits",
                "-|no digits",
                "_1|underscore",
                "1_e5|underscore",
                "0x1.8|binary exponent",
                "0x10|has 8 digits, not 2",
                "0b1|32 digits, not 1",
                "-0x3F800000|takes no sign",
                "+0x3F800000|takes no sign",
                "1e|write a decimal",
                ".|write a decimal",
                "--1|write a decimal",
                "5%|write a decimal"
            })
    void namesWhatIsWrong(String text, String cause) {
        assertThatThrownBy(() -> BINARY32.parse(text))
                .isInstanceOf(NumberFormatException.class)
                .hasMessageContaining('"' + text + '"')
                .hasMessageContaining(cause);
    }

    @Test
    void readsUpToTheLimitAndNoFurther() {
        String tie = "16777217." + "0".repeat(MAX_TEXT_LENGTH - 10);
        assertThat(BINARY32.parse(tie + "0").floatValue()).isEqualTo(16777216f);
        assertThat(BINARY32.parse(tie + "1").floatValue()).isEqualTo(16777218f);
        assertThat(BINARY32.parse("1" + "0".repeat(9000) + "e-9000").floatValue())
                .isEqualTo(1f);
        assertThat(BINARY32.round(new BigDecimal("1e999999999")).floatValue()).isEqualTo(Float.POSITIVE_INFINITY);
        assertThatThrownBy(() -> BINARY32.parse(tie + "00"))
                .hasMessageContaining("the limit is 100000")
                .message()
                .hasSizeLessThan(200);
    }

    @Test
    void spellingImpliesFormats() {
        assertThat(Stream.of("0.1f", "0.1d", "0x3C00", "0b00000000", "0x3F80000D", "0.1", "inf")
                        .map(FloatFormat::impliedBy))
                .containsExactly(
                        List.of(BINARY32),
                        List.of(BINARY64),
                        List.of(BINARY16, BFLOAT16),
                        List.of(FLOAT8_E4M3FN, FLOAT8_E5M2),
                        List.of(BINARY32),
                        List.of(),
                        List.of());
    }

    @Test
    @Tag("slow")
    void fuzzedTextIsRefusedOrAgreesWithTheJdk() {
        Random random = new Random(2);
        List<String> parts = List.of(
                "0",
                "1",
                "7",
                "99",
                "0x",
                ".",
                "e",
                "E",
                "p",
                "-",
                "+",
                "f",
                "d",
                "a",
                " ",
                ",",
                "_",
                "NaN",
                "Infinity");
        int agreed = 0;
        for (int i = 0; i < 60_000; i++) {
            String text = random.ints(1 + random.nextInt(7), 0, parts.size())
                    .mapToObj(parts::get)
                    .collect(Collectors.joining());
            Optional<Double> jdk = attempt(() -> Double.parseDouble(text));
            Optional<Double> ours = attempt(() -> BINARY64.parse(text).doubleValue());
            if (jdk.isPresent()) {
                assertThat(ours).as(text).isEqualTo(jdk);
                agreed++;
            } else if (ours.isPresent()) {
                assertThat(text).containsAnyOf("_", "NaN", "Infinity");
            }
        }
        assertThat(agreed).isGreaterThan(3_000);
    }

    private static Optional<Double> attempt(Supplier<Double> parse) {
        try {
            return Optional.of(parse.get());
        } catch (NumberFormatException refused) {
            return Optional.empty();
        }
    }
}
