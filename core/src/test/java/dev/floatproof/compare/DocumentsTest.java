package dev.floatproof.compare;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.compare.Tolerance.ulps;
import static dev.floatproof.internal.check.Checks.closeTo;
import static dev.floatproof.internal.check.ValueChecks.allFinite;
import static dev.floatproof.internal.check.ValueChecks.noSubnormals;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.Contents;
import dev.floatproof.internal.External;
import dev.floatproof.internal.check.Checks;
import dev.floatproof.internal.check.Recording;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.node.Line;
import dev.floatproof.internal.node.NamedValues;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.PackedValues;
import dev.floatproof.internal.node.Text;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.report.Failures;
import dev.floatproof.internal.rules.PathRule;
import dev.floatproof.internal.walk.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opentest4j.AssertionFailedError;

/** The nodes that the parsers of files give, built here by hand. */
class DocumentsTest {
    private static final String MISSING = " (a float may be missing there; if none belongs, ignore that path)";

    private static final Pattern NUMBER = Pattern.compile("\\d+\\.\\d+|NaN");

    private static External document(Supplier<Object> root) {
        return new External(root) {
            @Override
            public String toString() {
                return "the file";
            }
        };
    }

    private static Text text(String... lines) {
        return new Text(IntStream.range(0, lines.length)
                .mapToObj(index -> {
                    List<MatchResult> found =
                            NUMBER.matcher(lines[index]).results().toList();
                    return new Line(
                            index + 1,
                            lines[index],
                            found.stream()
                                    .map(match -> Double.valueOf(match.group()))
                                    .toList(),
                            found.stream()
                                    .flatMapToInt(match -> IntStream.of(match.start(), match.end()))
                                    .toArray());
                })
                .toList());
    }

    private static Node named(boolean isRow, String names, Object... values) {
        return new Node.Entries(
                new NamedValues<>(List.of(names.split(",")), PackedValues.copyOf(Arrays.asList(values)), isRow));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a 1.5 b 2.5 c|a 1.5 b 2.75 c|at line 2, column 9: expected 2.75 but was 2.5",
                "a 1.5 at risk|a 1.50 at rest|expected \"rest\" but was \"risk\" at line 2, column 10",
                "one two|one too|expected \"too\" but was \"two\" at line 2, column 5",
                "xa b|ya b|expected \"ya b\" but was \"xa b\" at line 2, column 1",
                "a 1.5|a 1.5 2.5|expected \" 2.5\" but was the end of the line at line 2, column 6",
                "a b=1.5|a b=|expected \"b=\" but was \"b=1.5\" at line 2, column 3"
            })
    void aTextDiffersAtALineAndAColumn(String actual, String expected, String report) {
        assertThat(headline(closeTo(text("0.3 m", expected)), text("0.30000000001 m", actual)))
                .contains(report);
        assertPasses(closeTo(text(actual)), text(actual));
    }

    @Test
    void aTextMayBeLongerOrShorterOrInAnotherOrder() {
        assertThat(headline(closeTo(text("a", "b")), text("a")))
                .isEqualTo("expected \"b\" but was the end of the text at line 2");
        assertThat(headline(closeTo(List.of(text("a"))), List.of(text("a", "b"))))
                .isEqualTo("expected the end of the text but was \"b\" at [0], line 2");
        assertPasses(closeTo(text("a", "b")).under(PathRules.paths().ignoring("line 2")), text("a"));
        assertPasses(Checks.closeInAnyOrderTo(text("a 1.5", "b 2.5"), ulps(0)), text("b 2.5", "a 1.5"));
        assertThat(headline(Checks.closeInAnyOrderTo(text("a 1.5", "b 2.5"), ulps(0)), text("b 3.5", "a 3.5")))
                .contains("2 of 2 numbers");
        assertThat(headline(Checks.closeInAnyOrderTo(text("a", "b"), ulps(0)), text("c 1.5", "d")))
                .contains("left over, such as \"");
        assertThat(headline(allFinite(), text("a", "1.5 2.5 NaN"))).contains("1 of 3", "line 2, column 9");
    }

    @Test
    void aTextMeetsArraysAsItsCells() {
        Text text = text("[x 1.5, 2.5]", " ", "3.5 y");
        assertPasses(closeTo(List.of("x", 1.5, 2.5, 3.5, "y")), text);
        assertPasses(closeTo(text), List.of(List.of("x", 1.5, 2.5), List.of(3.5, "y")));
        assertThat(headline(closeTo(List.of()), text)).isEqualTo("expected length 0 but was length 5");
        assertThat(headline(closeTo(named(false, "a", 1)), text)).isEqualTo("expected a map but was a text");
        assertThat(headline(closeTo(new Node.Bag(List.of(1))), new Node.Sequence(List.of(1))))
                .isEqualTo("expected a set but was a sequence");
        assertThat(headline(closeTo(1.5), Tensor.of(new float[2], 2))).contains("but was float numbers of length 2");
    }

    @Test
    void namesReadAsFieldsWhereTheyCan() {
        for (String name : List.of("x1", "a b", "1x", "")) {
            String place = name.equals("x1") ? "at x1" : "at [\"" + name + "\"]";
            Node actual = named(false, name + ",id", 2.0, 7L);
            assertThat(headline(closeTo(named(false, name + ",id", 1.0, 7L)), actual))
                    .contains(place + ":");
            assertThat(headline(closeTo(Map.of("id", 7, name, 1.0)), actual)).contains(place + ":");
            assertThat(headline(closeTo(actual), Map.of("id", 7, name, 1.0))).contains(place + ":");
            assertThat(headline(allFinite(), named(false, name + ",id", Double.NaN, 7L)))
                    .contains(place + ":");
        }
        assertPasses(closeTo(named(false, "a,b", 1.0, 2.0)), named(false, "a,b", 1.0, 2.0));
        assertPasses(closeTo(named(false, "a,b", 1.0, 2.0)), named(false, "b,a", 2.0, 1.0));
        assertThat(headline(closeTo(named(false, "a,b", 1.0, 2.0)), named(false, "a,b", 1.0, 3.0)))
                .contains("at b:");

        Map<String, Integer> map = new NamedValues<>(List.of("a", "b"), List.of(1, 2), false);
        assertThat(Arrays.asList(map.get("b"), map.get("c"), map.get(null))).containsExactly(2, null, null);
        assertThat(map.keySet()).containsExactly("a", "b");
        assertThat(map.values()).containsExactly(1, 2);
    }

    @Test
    void onlyARowMeetsASequenceByPosition() {
        Node row = named(true, "id,x", 7L, 1.5);
        assertPasses(closeTo(row), new double[] {7, 1.5});
        assertPasses(closeTo(List.of(7, 1.5)), row);
        assertThat(headline(closeTo(row), List.of(7, 2.5))).contains("at x:");
        assertThat(headline(closeTo(row), List.of(7))).isEqualTo("expected length 2 but was length 1");
        assertThat(headline(closeTo(row), Set.of(7, 1.5))).startsWith("expected a map");
        assertThat(headline(closeTo(named(false, "id,x", 7L, 1.5)), List.of(7, 1.5)))
                .startsWith("expected a map");
    }

    @Test
    void packedValuesComeBackAsTheyWentIn() {
        List<Object> values = new ArrayList<>(Collections.nCopies(40, 1.5));
        assertThat(PackedValues.doublesIn(PackedValues.copyOf(values)))
                .hasSize(40)
                .containsOnly(1.5);
        values.set(3, null);
        values.set(20, "a");
        assertThat(PackedValues.copyOf(values)).isEqualTo(values);
        assertThat(PackedValues.doublesIn(PackedValues.copyOf(values))).isNull();

        PackedValues.Builder builder = new PackedValues.Builder();
        builder.add("a");
        builder.add("b");
        builder.truncate(1);
        builder.addDouble(2);
        assertThat(builder.size()).isEqualTo(2);
        assertThat(builder.build()).containsExactly("a", 2.0);
        builder.truncate(0);
        builder.addDouble(3);
        assertThat(PackedValues.doublesIn(builder.build())).containsExactly(3);
    }

    @Test
    void aLoneNullFailsOnlyWhereANaNWould() {
        External lone = document(() -> Map.of("x", 1.5, "note", Optional.empty()));
        assertPasses(noSubnormals(), lone);
        assertThat(headline(allFinite(), lone)).endsWith("null at [\"note\"]" + MISSING);
        assertThat(headline(noSubnormals(), document(() -> Map.of("xs", Arrays.asList(1.5, null)))))
                .endsWith("null at [\"xs\"][1]" + MISSING);
    }

    @Test
    void onlyWordsInItsOwnColumnExcuseANull() {
        assertPasses(allFinite(), document(() -> List.of(new double[1], List.of(1.5, "a"), List.of(1.5, "nan"))));
        Map<Object, String> holes = Map.of(
                List.of(new double[2], List.of(1, "N/A")), "\"N/A\" at [1][1]",
                List.of(List.of("a", 1.5), List.of("b", "N/A")), "\"N/A\" at [1][1]",
                List.of(List.of("a", "nan", 1.5)), "\"nan\" at [0][1]",
                List.of(1.5, "N/A"), "\"N/A\" at [1]",
                Map.of("a", Map.of("x", 1.5), "b", Map.of("x", "N/A")), "\"N/A\" at [\"b\"][\"x\"]",
                Map.of("a", Map.of("x", "word", "y", 1.5), "b", Map.of("x", Optional.empty())),
                        "null at [\"b\"][\"x\"]");
        holes.forEach((content, hole) ->
                assertThat(headline(allFinite(), document(() -> content))).endsWith(hole + MISSING));
    }

    @Test
    void aDocumentIsNotFiniteWhereANumberIsMissing() {
        assertPasses(
                allFinite(),
                document(() -> List.of(
                        Map.of("x", 1.5, "name", "a"), List.of("label", 1.5), Map.of("name", Optional.empty()))));
        assertPasses(allFinite(), List.of(Map.of("x", 1.5), Map.of("x", "none")));
        assertThat(headline(allFinite(), document(() -> List.of(Map.of("x", 1.5), Map.of("x", "none")))))
                .endsWith("\"none\" at [1][\"x\"]" + MISSING);
        assertThat(headline(allFinite(), document(() -> Map.of("xs", Arrays.asList(new double[1], null)))))
                .endsWith("null at [\"xs\"][1]" + MISSING);
        assertThat(headline(allFinite(), document(() -> Map.of("xs", Arrays.asList(Double.NaN, null)))))
                .contains("not finite");
        for (Object empty : List.of(List.of(), Map.of(), new double[0])) {
            assertPasses(allFinite(), empty);
            assertThat(headline(allFinite(), document(() -> empty))).contains("no float");
        }
    }

    @Test
    void aTensorHoldsPatternsIntegersOrBooleans() {
        Tensor integers = Tensor.of(List.of(1, 2, 3, 4, 5, 6, 7, 8), 2, 2, 2);
        assertPasses(closeTo(new int[][][] {{{1, 2}, {3, 4}}, {{5, 6}, {7, 8}}}), integers);
        assertPasses(closeTo(7), Tensor.of(List.of(7)));
        assertPasses(closeTo(Tensor.of(new float[0], 0, 3)), Tensor.of(List.of(), 0, 3));
        assertThat(integers).hasToString("Tensor [2, 2, 2]");
        assertThat(Tensor.of(List.of(true, false, 5), 3).toFloatArray()).containsExactly(1, 0, 5);
        assertThat(Tensor.of(List.of(true, false, 5), 3).toDoubleArray()).containsExactly(1, 0, 5);
        assertThat(Tensor.ofBits(new short[] {0x3C00}, FloatFormat.BINARY16, 1).toDoubleArray())
                .containsExactly(1);
        assertThat(Tensor.ofBits(new byte[] {0x3C}, FloatFormat.FLOAT8_E5M2, 1).toDoubleArray())
                .containsExactly(1);
    }

    @Test
    void aRecordingIsComparedInTheChecksOwnWay() {
        Recording recording = new Recording() {
            @Override
            public Mismatch judge(Object actual, Reader reader, List<PathRule<Tolerance>> paths, Comparer comparer) {
                Mismatch difference = comparer.compare(actual, List.of(1.0, 2.0));
                return difference == null
                        ? null
                        : new Mismatch.NotAsRecorded("a.json", Optional.of(difference), "update it");
            }

            @Override
            public String toString() {
                return "a.json";
            }
        };
        External golden = document(recording);
        assertPasses(Checks.closeInAnyOrderTo(golden, ulps(0)), List.of(2.0, 1.0));
        assertPasses(closeTo(golden).under(PathRules.paths().ignoring("[1]")), List.of(1.0, 9.0));
        AssertionFailedError failure = Failures.of(closeTo(golden).against(List.of(1.0, 9.0)), "");
        assertThat(failure).hasMessageContainingAll("at [1]", "a.json", "update it");
        assertThat(failure.getActual().getValue()).isEqualTo(9.0);
        assertThat(closeTo(golden).goal()).isEqualTo("a value that matches a.json");
        assertThat(Checks.describe(golden, ulps(0))).endsWith("of the file");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeTo(List.of(1.0)).against(golden))
                .withMessageContaining("whole expected");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> closeTo(golden).against(new short[1]))
                .withMessageContaining("name their format");

        AssertionFailedError missing =
                Failures.of(new Mismatch.NotAsRecorded("a.json", Optional.empty(), "record it"), "");
        assertThat(missing).hasMessage("there is no golden file a.json; record it");
        assertThat(missing.getStackTrace()[0].getClassName()).isEqualTo(DocumentsTest.class.getName());
        assertThat(missing.getActual().getValue()).isEqualTo("no such file");
    }

    @Test
    void aPositionFollowsTheRulesDown() {
        Position root =
                Position.root(Contents.of(PathRules.paths().ignoring("[1]")).paths());
        assertThat(root.isIgnored()).isFalse();
        assertThat(root.enter(root.place().index(1), true).isIgnored()).isTrue();
        assertThat(root.enter(root.place().index(1), false).isIgnored()).isFalse();
        List<Integer> shared = Collections.nCopies(10_000, 1);
        assertThat(root.read(shared, Reader.PLAIN).elements()).hasSize(10_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> IntStream.range(0, 200).forEach(_ -> root.read(shared, Reader.PLAIN)))
                .withMessageContaining("budget");
    }
}
