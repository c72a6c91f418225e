package dev.floatproof.files;

import static dev.floatproof.files.NumberFiles.csv;
import static dev.floatproof.files.NumberFiles.npy;
import static dev.floatproof.files.NumberFiles.npz;
import static dev.floatproof.files.NumberFiles.safetensors;
import static dev.floatproof.files.Outcomes.fails;
import static dev.floatproof.files.Outcomes.isRefused;
import static dev.floatproof.files.Outcomes.isSame;
import static dev.floatproof.files.Outcomes.passes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.compare.Tensor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that NumPy, safetensors and pandas wrote, kept outside the repository with the values that they hold. */
@EnabledIfSystemProperty(named = "floatproof.data", matches = ".+")
class SamplesTest {
    private static Path sample(String name) {
        return Path.of(System.getProperty("floatproof.data"), "files", name);
    }

    static Stream<String> values() throws IOException {
        return Files.readAllLines(sample("values.csv")).stream().skip(1);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("values")
    void everySampleGivesItsValues(String row) {
        String[] cells = row.split(",", -1);
        Path file = sample(cells[0]);
        Tensor tensor = cells[0].endsWith(".npy")
                ? npy(file)
                : (cells[0].endsWith(".npz") ? npz(file) : safetensors(file)).get(cells[1]);
        String shape = cells[3] + (cells[2].startsWith("complex") ? "x2" : "");

        assertThat(Arrays.stream(tensor.shape()).mapToObj(Integer::toString).collect(Collectors.joining("x")))
                .isEqualTo(shape);
        assertThat(Arrays.stream(tensor.toDoubleArray()).boxed())
                .isEqualTo(Pattern.compile(" ")
                        .splitAsStream(cells[4])
                        .filter(text -> !text.isEmpty())
                        .map(text -> Double.valueOf(text.replace("nan", "NaN").replace("inf", "Infinity")))
                        .toList());
        isSame(tensor, tensor);
    }

    @ParameterizedTest
    @CsvSource({
        "cut-short, cut short",
        "lfs-pointer, Git LFS",
        "objects, pickled",
        "records, records",
        "void, unknown type"
    })
    void badSamplesAreRefusedByNameAndCause(String name, String cause) {
        isRefused(() -> npy(sample("refuse-" + name + ".npy")), "refuse-" + name + ".npy", ": it ", cause);
    }

    @Test
    void tensorsKeepTheirFormats() {
        assertThat(safetensors(sample("model.safetensors")).get("block.bfloat16"))
                .hasToString("Tensor of bfloat16 [2, 3, 4]");
        fails(
                () -> isSame(
                        npy(sample("f4.npy")),
                        Tensor.of(
                                npy(sample("f4.npy")).toDoubleArray(),
                                npy(sample("f4.npy")).shape())),
                "double",
                "float");
    }

    @ParameterizedTest
    @ValueSource(strings = {"table-excel-utf8.csv", "table-quoted.csv", "table-semicolons.csv", "table-tabs.tsv"})
    void aTableIsTheSameHoweverItIsSaved(String name) {
        isSame(csv(sample(name)), csv(sample("table.csv")));
        isSame(csv(sample(name)).at("[1]"), Map.of("id", 8000001, "name", "b, c", "value", 5.58225739251602e-12));
    }

    @Test
    void savetxtMatchesTheArray() {
        passes(csv(sample("savetxt.csv")), npy(sample("transposed.npy")));
    }
}
