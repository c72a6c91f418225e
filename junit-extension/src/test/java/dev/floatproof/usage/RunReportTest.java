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
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hamcrest.MatcherAssert;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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

    /** One fork. Once it is told that they are mended, its tests pass, under other names and fewer, or are skipped. */
    static class Fork {
        @TestFactory
        Stream<DynamicTest> tests() {
            boolean mended = Boolean.getBoolean("mended");
            return IntStream.range(0, mended ? 10 : 19)
                    .mapToObj(i -> DynamicTest.dynamicTest(
                            (mended ? "new" : System.getProperty("fork")) + i,
                            () -> assertEquals(1.0, mended ? 1.0 : 2.0)));
        }

        @Nested
        @DisabledIfSystemProperty(named = "mended", matches = "true")
        class Skipped {
            @Test
            void fails() {
                assertEquals(1.0, 2.0, System.getProperty("fork") + 19);
            }
        }

        public static void main(String[] arguments) {
            launch(Fork.class, arguments[0]);
        }
    }

    static class Causes {
        @ParameterizedTest
        @ValueSource(doubles = {2, 3})
        void oneLine(double x) {
            assertEquals(1.0, x);
        }

        @RepeatedTest(2)
        void oneDigit() {
            assertEquals(5.0, 5 * 1.00001);
        }

        @Test
        @DisplayName("see www.example.org")
        void theSameDigit() {
            assertEquals(700.0, 700 * 1.00001);
        }

        @Test
        void alone() {
            assertEquals(0.0, -0.0);
        }
    }

    static class Reruns {
        static int runs;

        @Test
        void broken() {
            assertEquals(1.0, 2.0);
        }

        @Test
        void flake() {
            assertEquals(1.0, runs++ == 0 ? 3.0 : 1.0);
        }
    }

    public abstract static class OldBase {
        @org.junit.Test
        public void inherited() {
            org.junit.Assert.assertEquals(0.3, 0.1 + 0.2, 0);
        }
    }

    public static class OldSuite extends OldBase {}

    @Test
    void failuresWithOneLikelyCauseStandTogetherLargestFirst() throws IOException {
        launch(Causes.class, folder.toString());
        assertThat(read("summary.md").lines().filter(line -> line.startsWith("## ")))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("## 3 failures with a relative gap of about 1e-5"),
                        line -> assertThat(line).startsWith("## 2 failures at ").contains("RunReportTest.java"),
                        line -> assertThat(line).contains("Single failures"));
        assertThat(read("summary.md")).contains("www&#46;example.org").doesNotContain("www.");
    }

    @Test
    void rerunsCountOnceAndAFlakeIsMarked() throws IOException {
        IntStream.range(0, 3).forEach(run -> launch(Reruns.class, folder.toString()));
        assertThat(read("index.html"))
                .contains("1 floating-point failure explained, 1 flaky")
                .containsPattern("1 flaky test[^/]*/h2>\n<ul>\n<li>[^<]*flake");
    }

    @Test
    void anEntryThatWasCutShortBlocksNothing() throws IOException {
        launch(Causes.class, folder.toString());
        try (Stream<Path> entries = Files.list(folder.resolve("entries"))) {
            List<Path> cut = entries.limit(2).toList();
            Files.write(cut.get(0), Arrays.copyOf(Files.readAllBytes(cut.get(0)), 301));
            Files.write(cut.get(1), new byte[] {(byte) 0xC3});
        }
        launch(OldSuite.class, folder.toString());
        assertThat(read("index.html"))
                .contains("5 floating-point failures explained", "inherited", "0x3FD3333333333334");
    }

    @Test
    void drawsEachFailureWhicheverLibraryThrewIt() throws IOException {
        assertThat(launch(Suite.class, folder.toString())).isEqualTo(4);
        assertThat(read("index.html"))
                .contains(
                        "3 floating-point failures explained, 1 failure not explained",
                        "notAboutFloats",
                        "<mark>100</mark>",
                        "The band is relative 0.1.",
                        "class=\"band\"",
                        "Each tick is a double",
                        "Histogram",
                        "Where the mismatches lie",
                        "characters left out")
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
                        .contains("230 floating-point failures", "200 are shown; 30 more are left out"));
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
                .directory(Files.createDirectories(folder.resolve(name)).toFile())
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
