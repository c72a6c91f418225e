package dev.floatproof.usage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.floatproof.assertj.FloatSoftAssertions;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.hamcrest.FloatMatchers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hamcrest.MatcherAssert;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

class RunReportTest {
    private static final String HOSTILE = "<script>alert(1)</script> [x](http://e.example) ``` </pre>";

    @TempDir
    Path folder;

    static class Suite {
        @Test
        @DisplayName(HOSTILE)
        void plain() {
            Thread.currentThread().interrupt();
            assertEquals(0.3, 0.1 + 0.2, HOSTILE + "\uD800\n# heading" + "x".repeat(1_000_000));
        }

        @Test
        void matcher() {
            MatcherAssert.assertThat(1.5f, FloatMatchers.closeTo(1, Tolerance.relative(0.1)));
        }

        @Test
        void soft() {
            FloatSoftAssertions.assertFloatsSoftly(softly ->
                    softly.assertThatFloating(new double[] {1, 2 + 1e-14, 9}).isWithinUlps(new double[] {1, 2, 3}, 2));
        }

        @Test
        void notAboutFloats() {
            assertEquals("a", "b");
        }
    }

    static class Flood {
        @RepeatedTest(230)
        void fails() {
            assertEquals(1.0, 2.0);
        }
    }

    /** One fork: its tests are named after it, and pass once it is told that they are mended. */
    static class Fork {
        @TestFactory
        Stream<DynamicTest> tests() {
            return IntStream.range(0, 20)
                    .mapToObj(i -> DynamicTest.dynamicTest(
                            System.getProperty("fork") + i,
                            () -> assertEquals(1.0, Boolean.getBoolean("mended") ? 1.0 : 2.0)));
        }

        public static void main(String[] arguments) {
            launch(Fork.class, arguments[0]);
        }
    }

    @Test
    void drawsEachFailureWhicheverLibraryThrewIt() throws IOException {
        assertThat(launch(Suite.class, folder.toString())).isEqualTo(4);
        assertThat(read("index.html"))
                .contains(
                        "3 floating-point failures",
                        "<mark>100</mark>",
                        "The band is relative 0.1.",
                        "class=\"band\"",
                        "Each tick is a double",
                        "Histogram",
                        "Where the mismatches lie",
                        "characters left out")
                .doesNotContain("notAboutFloats")
                .hasSizeLessThan(50_000);
        for (String document : List.of("index.html", "summary.md")) {
            assertThat(read(document))
                    .contains("&lt;script&gt;alert(1)&lt;/script&gt;", "0x3FD3333333333334")
                    .doesNotContain("<script", "```", "src=", "href=");
        }
        assertThat(read("summary.md")).contains(" on JDK " + Runtime.version().feature() + ".");
        assertThat(read("summary.md").lines().filter(line -> line.startsWith("###")))
                .hasSize(3)
                .noneMatch(line -> line.contains("]("));
    }

    @Test
    void isBoundedAndSaysSo() throws IOException {
        launch(Flood.class, folder.toString());
        assertThat(List.of(read("index.html"), read("summary.md")))
                .allSatisfy(text -> assertThat(text)
                        .contains("230 floating-point failures", "The first 200 are shown; 30 more are left out"));
    }

    @Test
    void forksLoseNothingAndARerunReplacesItsOwnEntries() throws IOException, InterruptedException {
        for (Process fork : List.of(fork("a", false), fork("b", false), fork("c", false))) {
            assertThat(fork.waitFor()).isZero();
        }
        assertThat(read("index.html")).contains("60 floating-point failures", "a19", "b19", "c19");
        assertThat(List.of(fork("a", false).waitFor(), fork("b", true).waitFor()))
                .containsOnly(0);
        assertThat(read("summary.md"))
                .contains("40 floating-point failures", "a19", "c19")
                .doesNotContain("b19");
    }

    @Test
    void anUnwritableFolderWarnsOnceAndFailsNothing() throws IOException {
        String blocked =
                Files.createFile(folder.resolve("file")).resolve("report").toString();
        PrintStream original = System.err;
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        System.setErr(new PrintStream(err, true, UTF_8));
        try {
            assertThat(List.of(launch(Suite.class, blocked), launch(Suite.class, blocked)))
                    .containsOnly(4L);
        } finally {
            System.setErr(original);
        }
        assertThat(err.toString(UTF_8)).containsOnlyOnce("WARNING").contains(blocked);
    }

    private Process fork(String name, boolean mended) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-Dfork=" + name,
                        "-Dmended=" + mended,
                        Fork.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private static long launch(Class<?> suite, String reportFolder) {
        SummaryGeneratingListener summary = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectClass(suite))
                                .configurationParameter("floatproof.report.dir", reportFolder)
                                .build(),
                        summary);
        return summary.getSummary().getTotalFailureCount();
    }

    private String read(String file) throws IOException {
        return Files.readString(folder.resolve(file));
    }
}
