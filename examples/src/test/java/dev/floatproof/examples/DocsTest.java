package dev.floatproof.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.accuracy.Accuracy;
import dev.floatproof.accuracy.Reference;
import dev.floatproof.explain.Explanation;
import dev.floatproof.format.FloatFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the docs to the examples. Run with {@code -Dfloatproof.docs.update} to rewrite them instead. */
class DocsTest {
    private static final Path ROOT = Path.of("..");
    private static final boolean UPDATE = System.getProperty("floatproof.docs.update") != null;
    private static final Pattern SNIPPET = Pattern.compile("// snippet: (\\w+)\n(.*?)\n *// end", Pattern.DOTALL);
    private static final Pattern BLOCK = Pattern.compile(
            "(<!-- ((?:snippet|output): \\w+)(?:, (\\d+) lines?)? -->\n```\\w+\n).*?^```",
            Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern UNMARKED = Pattern.compile("(?<!-->\n)```(java|text)\n");

    @Test
    void codeAndOutputComeFromTheExamples() throws IOException {
        Map<String, String> blocks = new HashMap<>();
        for (Path source : filesIn(Path.of("src/test/java/dev/floatproof/examples"), ".java")) {
            SNIPPET.matcher(Files.readString(source))
                    .results()
                    .forEach(match -> blocks.put(
                            "snippet: " + match.group(1), match.group(2).stripIndent()));
        }
        Demo.run(Map.of()).forEach((test, report) -> blocks.put("output: " + test, report));
        Demo.underAgent().ifPresent(report -> blocks.put("output: legacy", report));
        blocks.put(
                "output: explanation",
                Explanation.of("0.1", FloatFormat.BINARY32).toString());

        for (Path page : Stream.concat(
                        Stream.of(ROOT.resolve("README.md")), filesIn(ROOT.resolve("docs"), ".md").stream())
                .toList()) {
            String text = Files.readString(page);
            assertThat(text).as("%s", page).doesNotContainPattern(UNMARKED);
            assertCurrent(
                    page, BLOCK.matcher(text).replaceAll(block -> Matcher.quoteReplacement(current(block, blocks))));
        }
    }

    /** The agent's output can be checked only once its jar is built. */
    private static String current(MatchResult block, Map<String, String> blocks) {
        if (block.group(2).equals("output: legacy") && !blocks.containsKey(block.group(2))) {
            return block.group();
        }
        return Objects.requireNonNull(blocks.get(block.group(2)), block.group(2))
                .lines()
                .limit(block.group(3) == null ? Long.MAX_VALUE : Long.parseLong(block.group(3)))
                .collect(Collectors.joining("\n", block.group(1), "\n```"));
    }

    @Test
    void thePlotIsThatOfTheFlawedExp() throws IOException {
        assertCurrent(
                ROOT.resolve("docs/flawed-exp.svg"),
                Accuracy.of(Kernels::flawedExp)
                        .against(Reference.EXP)
                        .over(-50, 50)
                        .toSvg());
    }

    @Test
    void theDemoFailsEveryTestWithAReport() {
        assertThat(Demo.run(Map.of()))
                .containsKeys("sum", "plainJUnit", "midpoint")
                .allSatisfy((test, report) -> assertThat(report).containsPattern("bits +: 0x|passes with: "));
    }

    private static void assertCurrent(Path file, String wanted) throws IOException {
        if (UPDATE) {
            Files.writeString(file, wanted);
        }
        assertThat(Files.readString(file))
                .as("%s, which -Dfloatproof.docs.update rewrites", file)
                .isEqualTo(wanted);
    }

    private static List<Path> filesIn(Path folder, String extension) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(extension)).toList();
        }
    }
}
