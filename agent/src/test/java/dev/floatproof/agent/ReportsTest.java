package dev.floatproof.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportsTest {
    private static final Jvm ALONE = Jvm.start(true, false, "platform", "JupiterCases");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            delta | expected 1.0 within absolute 0.25 but was 1.5
            array | 2 of 4 numbers
            changedLater | expected 1.0 but was 1.5
            grouped | expected 2.0 within absolute 0.125 but was 1.5
            assertJ | 1 of 2 numbers
            hamcrest | expected 1.0 within absolute 0.25 but was 1.5
            truth | expected 1.0 within absolute 0.25 but was 1.5
            helper | expected 1.0 but was 1.5
            absoluteDifference | comes from
            denied | 1.5 is above 1.25
            branchToFail | 1.5 is above 1.25
            """)
    void aFailureGetsItsReportWithNoFloatproofOnTheClassPath(String method, String phrase) {
        assertThat(ALONE.failures().get(method)).contains("Floatproof: ", phrase, "bits ", "ULPs");
    }

    @Test
    void theManualShowsRealOutput() throws IOException {
        String real =
                ALONE.output() + Jvm.run("NaNCases", "-Dfloatproof.trace=nan").output();
        assertThat(Pattern.compile("```log\n(.*?)```", Pattern.DOTALL)
                        .matcher(Files.readString(Path.of("../docs/agent.md")))
                        .results())
                .isNotEmpty()
                .allSatisfy(block -> assertThat(real).contains(block.group(1)));
    }

    @Test
    void aFailureThatNoFloatDecidedIsLeftAlone() {
        assertThat(ALONE.failures().get("afterLoop")).doesNotContain("Floatproof");
        assertThat(ALONE.failures().get("integers")).doesNotContain("Floatproof");
        assertThat(ALONE.failures().get("decidedBySomethingElse")).doesNotContain("Floatproof");
    }

    @Test
    void verdictsTypesAndTheFirstLinesOfMessagesStay() {
        Map<String, String> plain =
                Jvm.start(false, false, "platform", "JupiterCases").failures();
        assertThat(ALONE.failures()).containsOnlyKeys(plain.keySet()).doesNotContainKeys("caught", "passes");
        plain.forEach((method, text) -> assertThat(ALONE.failures().get(method))
                .startsWith(text.lines().limit(2).collect(Collectors.joining("\n"))));
    }

    @Test
    void theExtensionAddsNoSecondReport(@TempDir Path folder) {
        Map<String, String> both = Jvm.run(
                        "JupiterCases",
                        "-Djunit.jupiter.extensions.autodetection.enabled=true",
                        "-Dfloatproof.report.dir=" + folder)
                .failures();
        assertThat(both).isEqualTo(ALONE.failures());
        assertThat(folder.resolve("index.html")).content().contains("11 floating-point failures explained");
    }

    @ParameterizedTest
    @CsvSource({
        "platform,JUnit4Cases",
        "junit4,JUnit4Cases",
        "platform,JUnit3Cases",
        "junit4,JUnit3Cases",
        "testng,TestNgCases"
    })
    void everyRunnerShowsTheReportOnce(String runner, String cases, @TempDir Path folder) {
        Map<String, String> failures = Jvm.start(true, false, runner, cases, "-Dfloatproof.report.dir=" + folder)
                .failures();
        assertThat(failures.get("testDelta"))
                .containsOnlyOnce("Floatproof: expected 1.0 within absolute 0.25 but was 1.5");
        if (!cases.equals("JUnit3Cases")) {
            assertThat(failures.get("testArray")).containsOnlyOnce("Floatproof: 2 of 4 numbers");
        }
        assertThat(folder.resolve("index.html")).content().contains(cases + ".testDelta");
    }

    @Test
    void aClassThatCannotBeInstrumentedRunsAsItWasWithOneWarning(@TempDir Path folder) throws IOException {
        // The method fits in a class file, but not with a hook before each call.
        Path source = Files.writeString(
                folder.resolve("Huge.java"),
                "package org.example; class Huge { @org.junit.jupiter.api.Test void huge() {"
                        + "org.junit.jupiter.api.Assertions.assertEquals(1.0, 1.0, 1.0);".repeat(10_000)
                        + "org.junit.jupiter.api.Assertions.assertEquals(1.0, 1.5, 0.25); }}");
        assertThat(javax.tools.ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", folder.toString(), source.toString()))
                .isZero();
        Jvm run = Jvm.run("Huge", "-Dextra=" + folder, "-Dfloatproof.report.dir=" + folder.resolve("report"));
        assertThat(run.output()).containsOnlyOnce("cannot instrument org.example.Huge");
        assertThat(run.failures().get("huge")).contains("expected 1.0 within absolute 0.25 but was 1.5");
    }
}
