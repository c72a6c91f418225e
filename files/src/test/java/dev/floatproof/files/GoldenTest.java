package dev.floatproof.files;

import static dev.floatproof.assertj.FloatAssertions.assertThatNumbersIn;
import static dev.floatproof.files.NumberFiles.golden;
import static dev.floatproof.files.NumberFiles.json;
import static dev.floatproof.files.NumberFiles.npy;
import static dev.floatproof.files.NumberFiles.text;
import static dev.floatproof.files.Outcomes.fails;
import static dev.floatproof.files.Outcomes.isRefused;
import static dev.floatproof.files.Outcomes.isSame;
import static dev.floatproof.files.Outcomes.passes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.compare.Tensor;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.node.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoldenTest {
    private static final String UPDATE = "floatproof.golden.update";
    private static final float SIGNALLING = Float.intBitsToFloat(0xFF800123);

    @TempDir
    Path folder;

    record Circle(double r) {}

    record Sphere(double r) {}

    record Job(Object lock, Circle result) {}

    static final class Link {
        double weight = 0.5;
        Link next = this;
    }

    static final class Series extends ArrayList<Double> {
        private static final long serialVersionUID = 1;
        final double step;

        Series(double step) {
            super(List.of(1.5));
            this.step = step;
        }
    }

    private static void updating(Runnable check) {
        System.setProperty(UPDATE, "true");
        try {
            check.run();
        } finally {
            System.clearProperty(UPDATE);
        }
    }

    /** Pairs of values that a file must tell apart. The frozen file holds the first of each: add, and never change. */
    static List<List<?>> pairs() {
        Link other = new Link();
        other.weight = 0.25;
        return List.of(
                List.of(0.5f, 0.5),
                List.of(-0.0, 0.0),
                List.of(1.0, 1),
                List.of(7.038531e-26f, (float) 7.038531e-26),
                List.of(SIGNALLING, Float.NaN),
                List.of(new float[] {SIGNALLING, 7.038531e-26f}, new float[] {Float.NaN, 7.038531e-26f}),
                List.of(
                        new double[] {Double.longBitsToDouble(0x7FF8000000000007L), Double.NEGATIVE_INFINITY, 2e23},
                        new double[] {Double.NaN, Double.NEGATIVE_INFINITY, 2e23}),
                List.of("NaN", Double.NaN),
                List.of(new BigDecimal("0.1000000000000000000001"), new BigDecimal("0.1")),
                List.of(BigInteger.TEN.pow(30), BigInteger.TEN.pow(30).add(BigInteger.ONE)),
                List.of(new Circle(1), new Sphere(1)),
                List.of(Set.of(new Circle(2), new Circle(1)), List.of(new Circle(1), new Circle(2))),
                List.of(Map.of("$float", 1.0, "$$", "\u00E9\n\""), Map.of("$float", 1.0, "$", "\u00E9\n\"")),
                List.of(Map.of(0.1, true, new Circle(1), false), Map.of(0.1f, true, new Circle(1), false)),
                List.of(new Link(), other),
                List.of(new Series(1), new Series(2)),
                List.of(Optional.of(1.5), Optional.empty()),
                List.of(
                        List.of(Thread.State.NEW, Instant.ofEpochMilli(1), 'c'),
                        List.of(Thread.State.NEW, Instant.ofEpochMilli(2), 'c')),
                List.of(Date.from(Instant.ofEpochMilli(1)), Date.from(Instant.ofEpochMilli(2))),
                List.of(Tensor.of(new float[0], 0, 3), Tensor.of(new float[0], 0, 4)),
                List.of(
                        Tensor.ofBits(new short[] {0x3C01, 0x7C01}, FloatFormat.BINARY16, 1, 2),
                        Tensor.ofBits(new short[] {0x3C01, 0x7C01}, FloatFormat.BFLOAT16, 1, 2)),
                List.of(Tensor.ofBits(new short[] {0x3F81}, FloatFormat.BFLOAT16), 1.0078125f),
                List.of(
                        Tensor.ofBits(new byte[] {0x39, 0x7F}, FloatFormat.FLOAT8_E4M3FN, 2),
                        Tensor.ofBits(new byte[] {0x39, -1}, FloatFormat.FLOAT8_E4M3FN, 2)),
                List.of(FloatFormat.FLOAT8_E5M2.round(1.25), FloatFormat.FLOAT8_E4M3FN.round(1.25)),
                List.of(
                        FloatFormat.BINARY128.parse("0.1"),
                        FloatFormat.BINARY128.parse("0.1").nextUp()),
                List.of(sparse(7), sparse(8)),
                List.of(text("a 1.5\nb"), text("a 1.5\nc")));
    }

    private static Run sparse(long cell) {
        return Run.sparse(Numbers.of(new double[] {1.5}), new long[] {cell}, 100_000, 100_000);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("pairs")
    void everyBitSurvives(List<?> pair) {
        for (int recorded = 0; recorded < 2; recorded++) {
            GoldenFile file = golden(folder.resolve(recorded + ".json"));
            Object same = pair.get(recorded);
            Object other = pair.get(1 - recorded);
            updating(() -> isSame(same, file));
            isSame(same, file);
            fails(() -> isSame(other, file), "golden");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "npy", "csv", "txt"})
    void frozenFilesAreStillReadAndWrittenAlike(String extension) {
        Object value = switch (extension) {
            case "json" -> pairs().stream().map(pair -> pair.get(0)).toList();
            case "npy" -> new float[][] {{-0.0f, SIGNALLING}, {7.038531e-26f, Float.MAX_VALUE}};
            case "csv" -> "id,x\n1,0.1\n";
            default -> "step 1: energy -0.5\n";
        };
        Path frozen = Path.of("src/test/frozen/0.2.0." + extension);
        isSame(value, golden(frozen));
        updating(() -> isSame(value, golden(folder.resolve("new." + extension))));
        assertThat(folder.resolve("new." + extension)).hasSameBinaryContentAs(frozen);
    }

    @Test
    void onlyAnUpdateWritesAndOnlyWhatNoLongerMatches() throws IOException {
        Path file = folder.resolve("new/orbit.json");
        fails(new Circle(1), golden(file), "there is no golden file " + file, "-D" + UPDATE + "=true");
        assertThat(folder).isEmptyDirectory();

        updating(() -> passes(new Circle(1), golden(file)));
        updating(() -> passes(new Circle(1.0000001), golden(file)));
        fails(new Circle(2), golden(file), "at r: expected 1.0 but was 2.0", file.toString());
        assertThat(Files.readString(file)).isEqualTo("{\n  \"$type\": \"Circle\",\n  \"r\": 1.0\n}\n");

        PrintStream out = System.out;
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        System.setOut(new PrintStream(said, true, StandardCharsets.UTF_8));
        try {
            updating(() -> passes(new Circle(2), golden(file)));
        } finally {
            System.setOut(out);
        }
        assertThat(said.toString(StandardCharsets.UTF_8)).contains("updated the golden file " + file);
        passes(new Circle(2), golden(file));
    }

    @Test
    void anUpdateLeavesWhatItCannotMend() throws IOException {
        updating(() -> fails(new Circle(Double.NaN), golden(folder.resolve("nan.json")), "not written"));
        updating(() -> isRefused(
                () -> assertThatNumbersIn(new Circle(1)).ignoring("typo").isCloseTo(golden(folder.resolve("a.json"))),
                "typo"));
        assertThat(folder).isEmptyDirectory();
        Path later = Files.writeString(folder.resolve("later.json"), "{\"$posit\": 1}");
        updating(() -> isRefused(() -> passes(1.0, golden(later)), "$posit", "later version"));
        assertThat(later).hasContent("{\"$posit\": 1}");
    }

    @Test
    void rulesAndEveryModeApply() {
        GoldenFile job = golden(folder.resolve("job.json"));
        isRefused(() -> passes(new Job(new Object(), new Circle(1)), job), "at lock", "identity");
        updating(() -> assertThatNumbersIn(new Job(new Object(), new Circle(1)))
                .ignoring("lock")
                .viewing(Circle.class, Circle::r)
                .isCloseTo(job));
        passes(json(folder.resolve("job.json")), json("{\"$type\": \"Job\", \"lock\": null, \"result\": 1.0}"));

        GoldenFile vector = golden(folder.resolve("v.npy"));
        updating(() -> passes(new double[] {1, 2}, vector));
        assertThatNumbersIn(List.of(2.0, 1.0)).isCloseInAnyOrderTo(vector, Outcomes.CLOSE);
        assertThatNumbersIn(new double[] {-1, -2}).isCloseUpToSignTo(vector, Outcomes.CLOSE);
        assertThatNumbersIn(new double[] {1, 2.0000001}).isCloseInNormTo(vector, Outcomes.CLOSE);
        fails(() -> assertThatNumbersIn(new double[] {1, 3}).isCloseInAnyOrderTo(vector, Outcomes.CLOSE), "v.npy");
        fails(() -> assertThatNumbersIn(new double[] {-1, 2}).isCloseUpToSignTo(vector, Outcomes.CLOSE), "v.npy");
        fails(() -> assertThatNumbersIn(new double[] {1, 3}).isCloseInNormTo(vector, Outcomes.CLOSE), "v.npy");
        updating(() -> passes(1.5, golden(folder.resolve("one.json"))));
        fails(new double[] {1.5}, golden(folder.resolve("one.json")), "but was double numbers of length 1");
        isRefused(() -> passes(vector, new double[] {1, 2}), "whole expected value");
    }

    @Test
    void eachKindOfFileTakesOnlyWhatItCanHold() {
        GoldenFile array = golden(folder.resolve("a.npy"));
        updating(() -> {
            isRefused(() -> passes(new double[][] {{1}, {1, 2}}, array), "at [1]", "one shape");
            isRefused(() -> passes(List.of(1.0, List.of(1.0)), array), "one shape");
            isRefused(() -> passes(List.of(1.0, 1f), array), "one type");
            isRefused(() -> passes(FloatFormat.BFLOAT16.round(1.0), array), "NumPy has no bfloat16");
            isRefused(() -> passes(new Circle(1), array), "use a .json file");
            isRefused(() -> passes(new double[1], golden(folder.resolve("a.csv"))), "holds a String");
            isRefused(() -> golden(folder.resolve("a.yaml")), "unknown type");
            passes(new int[][] {{1, 2}}, array);
            passes("loss 0.5", golden(folder.resolve("a.txt")));
        });
        isSame(npy(folder.resolve("a.npy")), new long[][] {{1, 2}});
        passes(text("loss 0.5000001"), golden(folder.resolve("a.txt")));
        fails("loss 0.6", golden(folder.resolve("a.txt")), "line 1, column 6");
    }

    @Test
    void anObjectThatIsSharedIsNoCycle() {
        Circle shared = new Circle(1);
        GoldenFile file = golden(folder.resolve("shared.json"));
        updating(() -> passes(List.of(shared, shared, List.of(1f, 2f), Set.of(1.5)), file));
        passes(List.of(new Circle(1), new Circle(1), new float[] {1, 2}, Set.of(1.5)), file);
        fails(
                List.of(new Circle(1), new Circle(1), new float[] {1, 2}, List.of(1.5)),
                file,
                "if the change is right",
                "a set");
        assertThat(file.toString()).endsWith("shared.json");
    }

    @Test
    void anArrayFileHoldsScalarsBooleansAndNestedTensors() {
        List<Object> values =
                List.of(1.5f, new boolean[] {true, false}, List.of(Tensor.of(new double[] {1, 2, 3, 4, 5, 6}, 2, 3)));
        for (Object value : values) {
            Path file = folder.resolve(values.indexOf(value) + ".npy");
            updating(() -> isSame(value, golden(file)));
            isSame(npy(file), value);
        }
    }

    @Test
    void depthIsLimited() {
        Object deep = 1.5;
        for (int level = 0; level < Snapshot.MAX_DEPTH; level++) {
            deep = List.of(1, deep);
        }
        Object deepest = deep;
        updating(() -> isSame(deepest, golden(folder.resolve("deep.json"))));
        isRefused(() -> isSame(List.of(deepest), golden(folder.resolve("deep.json"))), "limit of 250");
    }
}
