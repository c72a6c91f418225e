package dev.floatproof.usage;

import static dev.floatproof.jqwik.FloatArbitraries.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.floatproof.compare.Tensor;
import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatValue;
import dev.floatproof.jqwik.Finite;
import dev.floatproof.jqwik.Moderate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ShrinkingTest {
    @AddLifecycleHook(Fixture.class)
    static class Fixture implements AroundPropertyHook {
        static Arbitrary<?> arbitrary;
        static Predicate<Object> fails;
        static long seed;
        static int calls;
        static List<Object> shrunk;
        static List<Double> drawn;

        @Override
        public PropagationMode propagateTo() {
            return PropagationMode.ALL_DESCENDANTS;
        }

        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property)
                throws Throwable {
            context.attributes().setSeed(Long.toString(seed));
            calls = 0;
            PropertyExecutionResult result = property.execute();
            shrunk = result.falsifiedParameters().orElse(List.of());
            return result;
        }

        @Provide
        Arbitrary<?> samples() {
            return arbitrary;
        }

        @Property(maxDiscardRatio = 1000)
        boolean one(@ForAll("samples") Object sample) {
            calls++;
            return !fails.test(sample);
        }

        @Property
        boolean neverRepeats(@ForAll @Moderate double x) {
            drawn.add(x);
            return x == 0 || (Math.abs(x) >= 1e-6 && Math.abs(x) <= 1e6);
        }

        @Property
        boolean midpoint(@ForAll @Finite double a, @ForAll @Finite double b) {
            return Double.isFinite((a + b) / 2);
        }

        @Property
        boolean oppositePair(@ForAll @Finite double a, @ForAll @Finite double b) {
            return a < 10 || a != -b;
        }

        @Property
        boolean equalPair(@ForAll @Finite double a, @ForAll @Finite double b) {
            return a != b || a == 0;
        }
    }

    private static <T> Arguments shrinks(Arbitrary<T> arbitrary, Predicate<T> fails, T simplest) {
        return arguments(arbitrary, fails, simplest);
    }

    static Stream<Arguments> failures() {
        return Stream.of(
                shrinks(doubles(), x -> true, 0.0),
                shrinks(doubles(), x -> x != 0, 1.0),
                shrinks(doubles(), x -> x < 0, -1.0),
                shrinks(doubles(), x -> x >= 1, 1.0),
                shrinks(doubles(), x -> x > 1, 2.0),
                shrinks(doubles(), x -> x >= 1234.5, 1234.5),
                shrinks(doubles(), x -> x > 1234.5, 1234.6),
                shrinks(doubles(), x -> x <= -0.37, -0.37),
                shrinks(floats(), x -> x >= 65504, 65504f),
                shrinks(doubles(), x -> x >= 0x1p53, 0x1p53),
                shrinks(doubles().finite(), x -> (float) (double) x != x, 0.1),
                shrinks(doubles().finite(), x -> Double.isInfinite(x * x), 0x1p512),
                shrinks(doubles(), x -> x.isInfinite(), Double.POSITIVE_INFINITY),
                shrinks(doubles().between(5.5, 10), x -> true, 6.0),
                shrinks(doubles().positive(), x -> true, 1.0),
                shrinks(floats().subnormal(), x -> true, 1e-38f),
                shrinks(
                        doubles(),
                        x -> {
                            Assume.that(x >= 5.5);
                            return true;
                        },
                        5.5),
                shrinks(
                        doubles(),
                        x -> {
                            Assume.that(x > 1e100 && x != 3e100);
                            return true;
                        },
                        2e100),
                shrinks(
                        pairsOf(doubles().normal()),
                        pair -> Math.nextUp(pair.get1()) == pair.get2() && pair.get1() > 0,
                        Tuple.of(1.0, Math.nextUp(1.0))),
                shrinks(pairsOf(floats().normal()), pair -> pair.get1() == -pair.get2(), Tuple.of(1f, -1f)),
                shrinks(
                        doubleArraysOf(doubles().finite()),
                        array -> Arrays.stream(array).anyMatch(x -> x >= 100),
                        new double[] {100}),
                shrinks(
                        doubleArraysOf(doubles()),
                        array -> {
                            Assume.that(array.length >= 3);
                            return true;
                        },
                        new double[3]),
                shrinks(floatArraysOf(floats()).ofSize(500), array -> true, new float[500]));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void endsQuicklyAtTheSimplestFailure(Arbitrary<?> arbitrary, Predicate<Object> fails, Object simplest) {
        Fixture.arbitrary = arbitrary;
        Fixture.fails = fails;
        for (Fixture.seed = 1; Fixture.seed <= 6; Fixture.seed++) {
            Runs.of(Fixture.class, "one");
            assertThat(Fixture.shrunk).as("seed %d", Fixture.seed).containsExactly(simplest);
            assertThat(Fixture.calls).isLessThan(6_000);
        }
    }

    static Stream<Arguments> largeFailures() {
        return Stream.of(
                arguments(doubleArraysOf(doubles().subnormal()), (Predicate<double[]>)
                        xs -> Arrays.stream(xs).distinct().count() >= 20),
                arguments(doubles().subnormal().set().ofMaxSize(40), (Predicate<Set<Double>>) xs -> xs.size() >= 20),
                arguments(doubles().subnormal().list().ofMaxSize(40), (Predicate<List<Double>>)
                        xs -> Set.copyOf(xs).size() >= 20),
                arguments(Arbitraries.maps(doubles().finite(), doubles().finite()), (Predicate<Map<Double, Double>>)
                        map -> Set.copyOf(map.values()).size() >= 10));
    }

    @ParameterizedTest
    @MethodSource("largeFailures")
    void manyDistinctNumbersShrinkInFewSteps(Arbitrary<?> arbitrary, Predicate<Object> fails) {
        Fixture.arbitrary = arbitrary;
        Fixture.fails = fails;
        Fixture.seed = 1;
        Runs.of(Fixture.class, "one");
        assertThat(Fixture.shrunk).singleElement().matches(fails);
        assertThat(Fixture.calls).isLessThan(20_000);
    }

    @Test
    void theFootnoteShowsTheNumbersThatMatter() {
        Fixture.arbitrary = doubleArraysOf(doubles().finite()).ofSize(300).map(cells -> Map.of("cells", cells));
        Fixture.fails = sample -> {
            double cell = ((double[]) ((Map<?, ?>) sample).get("cells"))[250];
            return cell > 0 && cell < Double.MIN_NORMAL;
        };
        Fixture.seed = 1;
        String report = Runs.of(Fixture.class, "one").report();
        assertThat(report.substring(report.indexOf("Floating-point arguments")).split("Original Sample", -1)[0])
                .contains("arg0[\"cells\"][250]", "subnormal double", "every other float is 0.0")
                .containsPattern("\\.\\.\\.e-3\\d\\d \\(7\\d\\d digits\\)")
                .doesNotContain("[0]")
                .hasSizeLessThan(600);
    }

    @Test
    void theFootnoteFindsUnusualNumbersBehindOrdinaryOnes() {
        double[] doubles = DoubleStream.iterate(1, x -> x + 1).limit(100).toArray();
        doubles[70] = Double.NaN;
        doubles[80] = 1e-310;
        doubles[90] = Double.NEGATIVE_INFINITY;
        float[] floats = Tensor.of(doubles, doubles.length).toFloatArray();
        floats[80] = 1e-40f;
        Fixture.fails = _ -> true;
        Fixture.seed = 1;
        for (Object cells :
                List.of(doubles, floats, DoubleStream.of(doubles).boxed().toList())) {
            Fixture.arbitrary = Arbitraries.just(cells);
            assertThat(Runs.of(Fixture.class, "one").report())
                    .contains("arg0[0]", "arg0[70]", "arg0[80]", "arg0[90]", "the rest is not shown in detail")
                    .doesNotContain("arg0[1]");
        }
    }

    @Test
    void oneParameterRarelyRepeatsAndItsSeedReplays() {
        Fixture.seed = 1;
        List<Double> first = new ArrayList<>();
        Fixture.drawn = first;
        assertThat(Runs.of(Fixture.class, "neverRepeats").failure()).isEmpty();
        Fixture.drawn = new ArrayList<>();
        Runs.of(Fixture.class, "neverRepeats");
        assertThat(Fixture.drawn).isEqualTo(first);
        assertThat(Set.copyOf(first)).hasSizeGreaterThan(950);
    }

    @Test
    void separateParametersShrinkTogether() {
        for (Fixture.seed = 1; Fixture.seed <= 6; Fixture.seed++) {
            Runs.of(Fixture.class, "equalPair");
            assertThat(Fixture.shrunk).containsExactly(1.0, 1.0);
            Runs.of(Fixture.class, "oppositePair");
            assertThat(Fixture.shrunk).containsExactly(10.0, -10.0);
            Runs.of(Fixture.class, "midpoint");
            assertThat((double) Fixture.shrunk.get(0) + (double) Fixture.shrunk.get(1))
                    .isInfinite();
        }
    }

    @Test
    void aNaNIsNeverSwappedForOneThatPasses() {
        Fixture.arbitrary = floats();
        Fixture.fails = x -> FloatValue.of((float) x).floatClass() == FloatClass.SIGNALING_NAN;
        for (Fixture.seed = 1; Fixture.seed <= 6; Fixture.seed++) {
            String report = Runs.of(Fixture.class, "one").report();
            assertThat(Fixture.shrunk).singleElement().matches(Fixture.fails);
            assertThat(report)
                    .contains("Float.intBitsToFloat("
                            + FloatValue.of((float) Fixture.shrunk.get(0)).toBitsString() + ")");
        }
    }
}
