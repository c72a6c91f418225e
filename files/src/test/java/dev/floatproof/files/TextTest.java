package dev.floatproof.files;

import static dev.floatproof.assertj.FloatAssertions.assertThatNumbersIn;
import static dev.floatproof.files.NumberFiles.text;
import static dev.floatproof.files.Outcomes.fails;
import static dev.floatproof.files.Outcomes.isRefused;
import static dev.floatproof.files.Outcomes.isSame;
import static dev.floatproof.files.Outcomes.passes;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "loss=0.5,|loss=0.5000001,",
                "took 1.5ms|took 1.5000001ms",
                "[1. 2.e-3]|[1.0000001 0.002]",
                "x = -.5.|x = -0.5.",
                "1.0-2.0|1.0000001-2.0000001",
                "1.5D+02|150",
                "\u22121.5|-1.5",
                "to -inf|to -Infinity",
                "(1.0+2.0j)|(1.0+2.0000001j)",
                "\u8BEF\u5DEE0.5|\u8BEF\u5DEE0.5000001"
            })
    void numbersTakeTheTolerance(String actual, String expected) {
        passes(text(actual), text(expected));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "step 100000000|step 100000001",
                "was 100000000.|was 100000001.",
                "1.10.0|1.1.0",
                "v1.10|v1.1",
                "1.10-SNAPSHOT|1.1-SNAPSHOT",
                "2.10rc1|2.1rc1",
                "2024-01-05|2024-1-5",
                "05.10.2024|05.1.2024",
                "12:30:45.10|12:30:45.1",
                "2024-01-05T10:30:45.10Z|2024-01-05T10:30:45.1Z",
                "1e10ab3|10e9ab3",
                "007|7",
                "a  1.5|a 1.5",
                "-1.5|1.5",
                "1.5 m|1.5 s",
                "1.5|1.5 2.5",
                "x 1.5|x ",
                "nan|1.5",
                "info|Info"
            })
    void allElseMustBeEqual(String actual, String expected) {
        fails(text(actual), text(expected), "line 1, column");
        fails(text(expected), text(actual), "line 1, column");
    }

    @Test
    void aReportGivesLineAndColumn() {
        Document expected = text("start\nenergy 1.5 at rest\n");
        passes(text("\uFEFFstart\r\nenergy 1.5 at rest\r\n\r\n"), expected);
        fails(text("start\nenergy 1.6 at rest"), expected, "at line 2, column 8: expected 1.5 but was 1.6");
        fails(text("start\nenergy 1.5 at risk"), expected, "expected \"rest\" but was \"risk\" at line 2, column 15");
        fails(text("start"), expected, "but was the end of the text at line 2");
        fails(text("start\nenergy 1.5 at rest\nmore"), expected, "expected the end of the text but was \"more\"");
        assertThatNumbersIn(text("begin\nenergy 1.5 at rest"))
                .ignoring("line 1")
                .isCloseTo(expected);
    }

    @Test
    void aLineHoldsAnyNumberOfNumbers() {
        isSame(
                text("1.5 ".repeat(40) + "\u221E x.5"),
                Stream.concat(Collections.nCopies(40, 1.5).stream(), Stream.of(Double.POSITIVE_INFINITY, "x.5"))
                        .toList());
        fails(text("1.0.2.0"), text("1.0.2.00"), "column 1");
    }

    @Test
    void linesComeInAnyOrderOnRequest() {
        assertThatNumbersIn(text("a 1.0\nb 2.0")).isCloseInAnyOrderTo(text("b 2.0000001\na 1.0"), Outcomes.CLOSE);
        fails(
                () -> assertThatNumbersIn(text("a 1.0\nb 2.0"))
                        .isCloseInAnyOrderTo(text("b 2.1\na 1.0"), Outcomes.CLOSE),
                "line 2, column 3");
    }

    @Test
    void matchesArraysByItsCells() {
        passes(text("1.0 2.0\n\n3.0 4.0"), new double[][] {{1, 2}, {3, 4}});
        passes(new float[] {1, 2, 3, 4}, text("[1.0, 2.0,\n 3.0, 4.0]"));
        fails(text("1.0 2.5"), new double[] {1, 2}, "at [1]");
        fails(text("error"), new double[0], "length 0");
        fails(text("error 1.0"), new double[] {1}, "length 1");
    }

    @Test
    void otherEncodingsAreRefused(@TempDir Path folder) throws IOException {
        for (Charset charset :
                List.of(StandardCharsets.UTF_16, StandardCharsets.UTF_16LE, StandardCharsets.ISO_8859_1)) {
            Path file = Files.writeString(folder.resolve("log.txt"), "caf\u00E9 1.5", charset);
            isRefused(() -> text(file), "log.txt", "UTF-8");
        }
    }
}
