package dev.floatproof.compare;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.internal.check.Checks.closeInAnyOrderTo;
import static dev.floatproof.internal.check.Checks.closeTo;
import static dev.floatproof.internal.check.Checks.sameBitsAs;
import static dev.floatproof.internal.check.ValueChecks.allFinite;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.internal.check.Check;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles collection classes with random fields, nests them at random, changes one leaf, and must never see a pass. */
@Tag("slow")
class RandomStructuresTest {
    private static final int CLASSES = 60;
    private static final List<String> NAMES = List.of(
            "size",
            "count",
            "length",
            "start",
            "head",
            "tail",
            "offset",
            "mask",
            "hash",
            "modCount",
            "data",
            "table",
            "next",
            "cache",
            "lock");
    private static final List<String> TYPES = List.of(
            "int", "long", "double", "float", "String", "double[]", "List<Object>", "Map<String, Object>", "Object");
    private static final List<String> BASES = List.of(
            "extends AbstractList<Object> { public Object get(int i) { return 1.0; } public int size() { return 1; }",
            "extends AbstractSet<Object> { public Iterator<Object> iterator() { return List.<Object>of(1.0).iterator(); } public int size() { return 1; }",
            "extends AbstractMap<Object, Object> { public Set<Entry<Object, Object>> entrySet() { return Set.of(); }",
            "extends ArrayList<Object> {",
            "extends HashMap<Object, Object> {",
            "extends com.google.common.collect.ForwardingList<Object> { protected List<Object> delegate() { return List.of(); }",
            "extends org.ejml.data.DMatrixRMaj {",
            "{");

    @TempDir
    static Path folder;

    private static URLClassLoader loader;

    @BeforeAll
    static void compile() throws IOException {
        Random random = new Random(12);
        StringBuilder source = new StringBuilder("import java.util.*; public class Made {\n");
        for (int i = 0; i < CLASSES; i++) {
            source.append("public static class C" + i + " " + BASES.get(i % BASES.size()));
            List<String> names = new ArrayList<>(NAMES);
            Collections.shuffle(names, random);
            for (String name : names.subList(0, 1 + random.nextInt(4))) {
                source.append((random.nextInt(3) == 0 ? " transient " : " private ")
                        + TYPES.get(random.nextInt(TYPES.size())) + " " + name + ";");
            }
            source.append("}\n");
        }
        Path file = Files.writeString(folder.resolve("Made.java"), source + "}", UTF_8);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", file.toString()))
                .isZero();
        loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, RandomStructuresTest.class.getClassLoader());
    }

    @AfterAll
    static void close() throws IOException {
        loader.close();
    }

    @Test
    void noChangeToAnyLeafPasses() throws ReflectiveOperationException {
        int changes = 0;
        for (long seed = 0; seed < 600; seed++) {
            Builder original = new Builder(seed, -1, 0);
            Object expected = List.of(original.any(3));
            List<Check> checks =
                    List.of(closeTo(expected), sameBitsAs(expected), closeInAnyOrderTo(expected, relative(1e-6)));
            Object copy = List.of(new Builder(seed, -1, 0).any(3));
            checks.forEach(check -> assertPasses(check, copy));
            for (int leaf = 0; leaf < original.leaves; leaf++, changes++) {
                Object changed = List.of(new Builder(seed, leaf, 0.5).any(3));
                for (Check check : checks) {
                    assertThat(check.against(changed))
                            .as("seed %d, leaf %d", seed, leaf)
                            .isNotNull();
                }
                Builder spoiler = new Builder(seed, leaf, Double.NaN);
                Object spoilt = List.of(1.0, spoiler.any(3));
                assertThat(allFinite().against(spoilt) != null)
                        .as("seed %d, leaf %d", seed, leaf)
                        .isEqualTo(spoiler.changedAFloat);
            }
        }
        assertThat(changes).isGreaterThan(2_000);
    }

    /** Builds the same structure for the same seed, but for one leaf. */
    private static final class Builder {
        private final Random random;
        private final int changed;
        private final double change;
        int leaves;
        boolean changedAFloat;

        Builder(long seed, int changed, double change) {
            random = new Random(new SplittableRandom(seed).nextLong());
            this.changed = changed;
            this.change = change;
        }

        Object any(int depth) throws ReflectiveOperationException {
            return switch (depth == 0 ? random.nextInt(3) : random.nextInt(2, 14)) {
                case 0 -> real();
                case 1 -> whole();
                case 2 -> new float[] {(float) real(), (float) real()};
                case 3 -> List.of(any(depth - 1), any(depth - 1));
                case 4 -> identitySet(any(depth - 1), any(depth - 1));
                case 5 -> Map.of("k", any(depth - 1));
                case 6 -> Map.of(new RulesAndViewsTest.Planet(1, real()), any(depth - 1));
                case 7 -> Optional.of(any(depth - 1));
                case 8 -> Tensor.of(new double[] {real(), real()}, 2, 1);
                default -> made(depth - 1);
            };
        }

        private Object made(int depth) throws ReflectiveOperationException {
            Class<?> type = loader.loadClass("Made$C" + random.nextInt(CLASSES));
            Object instance = type.getConstructor().newInstance();
            for (Field field : type.getDeclaredFields()) {
                field.setAccessible(true);
                field.set(
                        instance,
                        switch (field.getType().getSimpleName()) {
                            case "int", "long" -> whole();
                            case "double" -> real();
                            case "float" -> (float) real();
                            case "String" -> "s" + whole();
                            case "double[]" -> new double[] {1, real()};
                            case "List" -> List.of(any(depth));
                            case "Map" -> Map.of("k", any(depth));
                            default -> any(depth);
                        });
            }
            return instance;
        }

        private static Set<Object> identitySet(Object... elements) {
            Set<Object> set = Collections.newSetFromMap(new IdentityHashMap<>());
            Arrays.stream(elements).forEach(element -> set.add(new Object[] {element}));
            return set;
        }

        private double real() {
            boolean isChanged = leaves++ == changed;
            changedAFloat |= isChanged;
            return random.nextInt(3) + (isChanged ? change : 0);
        }

        private int whole() {
            return random.nextInt(3) + (leaves++ == changed ? 3 : 0);
        }
    }
}
