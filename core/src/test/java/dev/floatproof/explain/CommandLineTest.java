package dev.floatproof.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0.1|0|0.1 is stored as 0x3FB999999999999A in double",
                "0.1f|0|in float",
                "0x3F80_0000|0|shortest: 1.0",
                "-1 --format half|0|0xBC00 in binary16",
                "--format=BFloat16 1|0|0x3F80",
                "-f float8-e5m2 1|0|0x3C",
                "<0.3> <0.30000000000000004>|0|are 1 ULP apart in double",
                "1 0x3F800000|0|have the same bits in float",
                "nan 1|0|have no distance",
                "0 -0|0|only the sign differs",
                "-f quad 1 2|0|ULPs apart in binary128",
                "--help|0|usage:",
                "-h|0|usage:",
                "1,5|2|comma",
                "0x3C00|2|binary16 or bfloat16",
                "1f 1d|2|float or double",
                "--format decimal 1|2|unknown format \"decimal\"",
                "1 --format|2|unknown format",
                "--hex 1|2|unknown option",
                "1 2 3|2|one number or two",
                "-f half|2|not 0"
            })
    void answersOrNamesTheCause(String arguments, int status, String text) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(CommandLine.run(
                        List.of(arguments.split(" ", -1)),
                        new PrintStream(out, true, UTF_8),
                        new PrintStream(err, true, UTF_8)))
                .isEqualTo(status);
        assertThat((status == 0 ? out : err).toString(UTF_8)).contains(text);
        assertThat((status == 0 ? err : out).size()).isZero();
    }
}
