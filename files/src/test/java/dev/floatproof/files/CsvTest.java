package dev.floatproof.files;

import static dev.floatproof.assertj.FloatAssertions.assertThatNumbersIn;
import static dev.floatproof.files.NumberFiles.csv;
import static dev.floatproof.files.Outcomes.fails;
import static dev.floatproof.files.Outcomes.isRefused;
import static dev.floatproof.files.Outcomes.isSame;
import static dev.floatproof.files.Outcomes.passes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.compare.Tensor;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
    private static final Document CLEAN = csv("id,x\n1,0.5\n2,1500.25\n");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFid,x\r\n1,0.5\r\n2,1500.25",
                "id,x\r1,0.5\r2,1500.25",
                "id\tx\n1\t0.5\n2\t1500.25",
                "id;x\n1;0,5\n2;1500,25",
                "id\tx\n1\t0,5\n2\t1500,25",
                "id,x\n1,\"0,5\"\n2,\"1500,25\"",
                "\"id\", \"x\"\n\"1\", \"0.5\"\n 2 , 1500.25 ",
                "\nid,x\n\n1,0.5\n  \n2,1500.25\n\n",
                "# a, \"b\nid,x\n1,0.5\n# later, perhaps\n2,1500.25",
                "Results,\n,\nid,x\n1,0.5\n2,1500.25",
                "Results, 2024;\nby A, B;\nid;x\n1;0,5\n2;1500,25",
                "sep=;\nid;x\n1;0.5\n2;1500.25",
                "id,x,\n1,0.5,\n2,1500.25,",
                "x,id\n+.5,1\n1.50025D+03,2"
            })
    void everyWayToSaveATableGivesTheSame(String content) {
        isSame(csv(content), CLEAN);
        fails(csv(content.replace("25", "95")), CLEAN, "at [1].x");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a,b~1.5|line 2 has 1 of the 2",
                "a,b~1,5,2|line 1 has 2 of the 3",
                "a,a~1,2|two columns named \"a\"",
                "a,b|no rows",
                "a,b~1,2~,~3,4|line 3 has only empty cells",
                "# a|no rows",
                "out.csv|give a Path",
                "a,b~\"1,234\",2|thousands",
                "a;b~1.234,5;2|thousands",
                "a,b~\"1,234.5\",2|thousands",
                "a;b~1,5;2.5|line 2 has \"2.5\"",
                "a,b~1,2~#3,0.25|line 3 starts with #",
                "x~1.5~#N/A|line 3 starts with #",
                "#,x~1,2.5|line 1 starts with #",
                "a,b~1,\"2|line 2 has a quote",
                "x~1,5~2,5|decimal comma",
                "total~1.5,2.5|line 1 has 1 of the 2"
            })
    void anAmbiguousTableIsRefused(String content, String cause) {
        isRefused(() -> csv(content.replace('~', '\n')), cause);
    }

    @Test
    void quotesKeepSpacesAndLineEndsDoNotCount() {
        isSame(csv("a,b,c\n\" x \", y ,\"p\r\nq\"").at("[0]"), List.of(" x ", "y", "p\nq"));
        isSame(csv("1,5;2,5\n3,5;4,5"), new double[][] {{1.5, 2.5}, {3.5, 4.5}});
        isSame(csv("a;b,c\n1,2.5\n2,3.5").at("[1].c"), 3.5);
        isRefused(() -> csv("a;b\n1,5;0.0"), "with a point");
        isRefused(() -> csv("a\tb\n-123,456\t1"), "thousands");
    }

    @Test
    void anExactTableKeepsEveryDigit(@TempDir Path folder) throws IOException {
        Document table = NumberFiles.exactCsv(Files.writeString(folder.resolve("t.csv"), "x\n0.1\n"));
        passes(table.at("[0].x"), new BigDecimal("0.1"));
        fails(table.at("[0].x"), new BigDecimal("0.10000000000000000001"), "was 0.1");
        assertThat(table.toString()).endsWith("t.csv");
    }

    @Test
    void rowsComeInAnyOrderOnRequest() {
        Document swapped = csv("id,x\n2,1500.2500001\n1,0.5");
        fails(swapped, CLEAN, "[0].id");
        assertThatNumbersIn(swapped).isCloseInAnyOrderTo(CLEAN, Outcomes.CLOSE);
        fails(
                () -> assertThatNumbersIn(csv("id,x\n2,0.5\n1,1500.25")).isCloseInAnyOrderTo(CLEAN, Outcomes.CLOSE),
                "[0].x");
    }

    @Test
    void matchesListsMapsAndArrays() {
        passes(CLEAN, List.of(Map.of("id", 1, "x", 0.5), Map.of("id", 2, "x", 1500.25)));
        passes(new double[][] {{1, 0.5}, {2, 1500.25}}, CLEAN);
        passes(CLEAN, Tensor.of(new float[] {1, 0.5f, 2, 1500.25f}, 2, 2));
        passes(CLEAN.at("[*].x"), new double[] {0.5, 1500.25});
        passes(csv("0.5\n2"), new double[] {0.5, 2});
        fails(new double[][] {{1, 0.5}, {2, 1500.5}}, CLEAN, "at [1].x");
        fails(new double[][] {{1}, {2}}, CLEAN, "expected length 2 but was length 1");
        assertThatNumbersIn(CLEAN).ignoring("[*].id").isCloseTo(new double[][] {{0, 0.5}, {0, 1500.25}});
        fails(csv("id,y\n1,0.5\n2,1500.25"), CLEAN, "no such key");
        assertThatNumbersIn(csv("id,x\n7,0.5\n8,1500.25")).ignoring("[*].id").isCloseTo(CLEAN);
    }

    @Test
    void cellsThatAreNoNumbersStayAsTheyAre() {
        isSame(csv("a,b,c,d,e\n007,1.2.3,,\"1,2\",0.5").at("[0]"), Arrays.asList("007", "1.2.3", null, "1,2", 0.5));
        isSame(csv("x\n1.5\n\"\"\n2.5").at("[*].x"), Arrays.asList(1.5, null, 2.5));
        isSame(csv("id,2023\n7,5.5").at("[0]"), Map.of("id", 7, "2023", 5.5));
        isSame(csv("Oslo,5\nRome,6"), List.of(List.of("Oslo", 5), List.of("Rome", 6)));
    }
}
