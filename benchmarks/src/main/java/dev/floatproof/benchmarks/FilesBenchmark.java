package dev.floatproof.benchmarks;

import static dev.floatproof.assertj.FloatAssertions.assertThatNumbersIn;
import static dev.floatproof.files.NumberFiles.csv;
import static dev.floatproof.files.NumberFiles.golden;
import static dev.floatproof.files.NumberFiles.json;
import static dev.floatproof.files.NumberFiles.npy;
import static dev.floatproof.files.NumberFiles.text;

import dev.floatproof.assertj.FloatAssertions;
import dev.floatproof.compare.Tensor;
import dev.floatproof.compare.Tolerance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.javacrumbs.jsonunit.assertj.JsonAssertions;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Comparisons with files, reading included. {@code file-peers} times the peers that are not Java on the same files. */
@State(Scope.Benchmark)
@Warmup(iterations = 6, time = 1)
public class FilesBenchmark extends Measured {
    private static final Tolerance CLOSE = Tolerance.relative(1e-6);
    private static final int COLUMNS = 10;
    private static final Path FOLDER = Path.of("target/files");

    /** At 10, there are 10 million floats, 100,000 numbers in JSON, and a million in a table or a text. */
    @Param({"1", "10"})
    public int scale;

    private float[] floats;
    private String actualJson;
    private String expectedJson;
    private String actualRecords;
    private String expectedRecords;

    /** Writes the files. */
    @Setup
    public void write() throws IOException {
        Random random = new Random(1);
        double[] expected = DoubleStream.generate(random::nextGaussian)
                .limit(scale * 1_000_000L)
                .toArray();
        double[] actual =
                Arrays.stream(expected).map(number -> number * (1 + 1e-9)).toArray();
        floats = Tensor.of(expected, expected.length).toFloatArray();
        System.setProperty("floatproof.golden.update", "true");
        FloatAssertions.assertThat(floats).hasSameBitsAs(golden(FOLDER.resolve("expected.npy")));
        String header =
                IntStream.range(0, COLUMNS).mapToObj(column -> "c" + column).collect(Collectors.joining(",", "", "\n"));
        for (String name : List.of("actual", "expected")) {
            double[] numbers = name.equals("actual") ? actual : expected;
            Files.writeString(FOLDER.resolve(name + ".csv"), header + rows(numbers, scale * 100_000, "", ",", "\n"));
            Files.writeString(FOLDER.resolve(name + ".txt"), rows(numbers, scale * 100_000, "row ", " ", "\n"));
        }
        actualJson = "[" + rows(actual, scale * 10_000, "[", ",", "],") + "[]]";
        expectedJson = "[" + rows(expected, scale * 10_000, "[", ",", "],") + "[]]";
        actualRecords = records(actual);
        expectedRecords = records(expected);
    }

    @Benchmark
    public Object npyFloatproof() {
        return FloatAssertions.assertThat(floats).isCloseTo(npy(FOLDER.resolve("expected.npy")), CLOSE);
    }

    @Benchmark
    public Object npyReadAllBytes() throws IOException {
        return Files.readAllBytes(FOLDER.resolve("expected.npy"));
    }

    @Benchmark
    public Object jsonArraysFloatproof() {
        return assertThatNumbersIn(json(actualJson)).isCloseTo(json(expectedJson), CLOSE);
    }

    @Benchmark
    public Object jsonArraysJsonUnit() {
        return JsonAssertions.assertThatJson(actualJson).withTolerance(1e-6).isEqualTo(expectedJson);
    }

    @Benchmark
    public Object jsonRecordsFloatproof() {
        return assertThatNumbersIn(json(actualRecords)).isCloseTo(json(expectedRecords), CLOSE);
    }

    @Benchmark
    public Object jsonRecordsJsonUnit() {
        return JsonAssertions.assertThatJson(actualRecords).withTolerance(1e-6).isEqualTo(expectedRecords);
    }

    @Benchmark
    public Object csvFloatproof() {
        return assertThatNumbersIn(csv(FOLDER.resolve("actual.csv")))
                .isCloseTo(csv(FOLDER.resolve("expected.csv")), CLOSE);
    }

    @Benchmark
    public Object textFloatproof() {
        return assertThatNumbersIn(text(FOLDER.resolve("actual.txt")))
                .isCloseTo(text(FOLDER.resolve("expected.txt")), CLOSE);
    }

    private String records(double[] numbers) {
        return IntStream.range(0, scale * 5_000)
                .mapToObj(id -> "{\"id\":" + id + ",\"x\":" + numbers[2 * id] + ",\"y\":" + numbers[2 * id + 1] + "}")
                .collect(Collectors.joining(",", "[", "]"));
    }

    private static String rows(double[] numbers, int count, String start, String separator, String end) {
        return IntStream.range(0, count / COLUMNS)
                .mapToObj(row -> Arrays.stream(numbers, row * COLUMNS, (row + 1) * COLUMNS)
                        .mapToObj(Double::toString)
                        .collect(Collectors.joining(separator, start, end)))
                .collect(Collectors.joining());
    }
}
