package dev.floatproof.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
    private static final String UPDATE = "-Dfloatproof.baseline.update=true";

    private Path file;

    /** The sample was written by the first version of the format, and must never be changed. */
    @BeforeEach
    void copySample(@TempDir Path folder) throws IOException {
        file = Files.copy(Path.of("src/test/resources/version-1.baseline"), folder.resolve("floatproof.baseline"));
    }

    @Test
    void anErrorThatHasGrownFailsInsideItsDelta() throws IOException {
        String before = Files.readString(file);
        assertThat(run("BaselineCases", "-Derror=1e-15").failures()).isEmpty();
        Map<String, String> failures = run("BaselineCases", "-Derror=1e-9").failures();
        assertThat(failures).containsOnlyKeys("scalar", "zeroInArray", "randomInput");
        assertThat(failures.get("scalar")).contains("BaselineCases.java:", "from at most 1 ULP", UPDATE);
        assertThat(file).hasContent(before);
    }

    @Test
    void changedExpectedValuesAreSkippedAndCounted() {
        Jvm run = run("BaselineCases#randomInput", "-Derror=1e-9", "-Dinput=4");
        assertThat(run.failures()).isEmpty();
        assertThat(run.output()).contains("skipped 1 whose expected values have changed");
    }

    @Test
    void placesThatExpectTheSameValueNeitherHideNorAlarmEachOther() {
        run("TwinCases", UPDATE);
        assertThat(run("TwinCases", "-Dmore=true").failures()).isEmpty();
        assertThat(run("TwinCases", "-Dfine=1e-5").failures()).containsOnlyKeys("twoLines", "steps", "grids");
    }

    @Test
    void updatingOneTestKeepsTheOthers() {
        run("BaselineCases#scalar", "-Derror=1e-9", UPDATE);
        assertThat(run("BaselineCases", "-Derror=1e-9").failures()).containsOnlyKeys("zeroInArray", "randomInput");
    }

    @Test
    void forksThatRecordTogetherWriteWhatOneRunWould() throws IOException {
        String sample = Files.readString(file);
        Files.delete(file);
        Stream.of("scalar", "zeroInArray", "randomInput")
                .map(method -> CompletableFuture.runAsync(
                        () -> run("BaselineCases#" + method, UPDATE), task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
        assertThat(file).hasContent(sample);
        assertThat(run(
                                "BaselineCases",
                                UPDATE,
                                "-Djunit.jupiter.execution.parallel.enabled=true",
                                "-Djunit.jupiter.execution.parallel.mode.default=concurrent")
                        .output())
                .contains("is up to date");
    }

    @Test
    void aFileAsAnEditorSavesItReadsTheSame() throws IOException {
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", " \r\n\r\n"));
        assertThat(run("BaselineCases", "-Derror=1e-9").failures().get("scalar"))
                .contains("has grown");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            baseline 1 | baseline 2 | has version 2
            (?m)^end   | ''         | cut short
            (?m)^#.*   | <<<<<<< HEAD | line 2 is a merge conflict
            \\t1\\t    | '\tNaN\t'  | is damaged
            """)
    void aBadFileFailsEveryTestAndIsKept(String regex, String replacement, String cause) throws IOException {
        String bad = Files.readString(file).replaceFirst(regex, replacement);
        Files.writeString(file, bad);
        for (String mode : List.of(UPDATE, "-Dfloatproof.baseline.update=false")) {
            assertThat(run("BaselineCases", mode).failures().values())
                    .hasSize(3)
                    .allSatisfy(text -> assertThat(text).contains(cause));
            assertThat(file).hasContent(bad);
        }
    }

    @Test
    void aMissingFileIsAnErrorAndIsNotMade() throws IOException {
        Files.delete(file);
        assertThat(run("BaselineCases").failures().get("scalar")).contains("does not exist", UPDATE);
        assertThat(file).doesNotExist();
    }

    private Jvm run(String cases, String... options) {
        return Jvm.run(
                cases,
                Stream.concat(Stream.of("-Dfloatproof.baseline=" + file), Stream.of(options))
                        .toArray(String[]::new));
    }
}
