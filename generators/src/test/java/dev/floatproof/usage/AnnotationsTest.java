package dev.floatproof.usage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.jqwik.AnyFloat;
import dev.floatproof.jqwik.Boundary;
import dev.floatproof.jqwik.Finite;
import dev.floatproof.jqwik.FloatArbitraries;
import dev.floatproof.jqwik.NaNPayload;
import dev.floatproof.jqwik.Subnormal;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.Negative;
import net.jqwik.api.constraints.Positive;
import net.jqwik.api.constraints.Scale;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.UniqueElements;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.domains.DomainContextBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnnotationsTest {
    private static boolean isSubnormal(double x) {
        return x != 0 && Math.abs(x) < Double.MIN_NORMAL;
    }

    static class Holding {
        @Property(tries = 200)
        boolean scalars(
                @ForAll @Subnormal @Negative double a,
                @ForAll @NaNPayload Float b,
                @ForAll @Finite @Boundary @Positive float c) {
            return isSubnormal(a) && a < 0 && b.isNaN() && c > 0 && Float.isFinite(c);
        }

        @Property(tries = 200)
        boolean ranges(
                @ForAll @AnyFloat @DoubleRange(min = 1e-320, max = 1e-310, maxIncluded = false) double a,
                @ForAll @AnyFloat @FloatRange(min = 0, minIncluded = false, max = 1e-3f) float[] b) {
            return a >= 1e-320 && a < 1e-310 && IntStream.range(0, b.length).allMatch(i -> b[i] > 0 && b[i] <= 1e-3f);
        }

        @Property(tries = 100)
        boolean arrays(
                @ForAll @Subnormal @Size(min = 2, max = 3) double[] a,
                @ForAll @Subnormal @Positive @Size(2) double[][] b,
                @ForAll @Subnormal Double[] c,
                @ForAll @Subnormal @UniqueElements double[] d) {
            return a.length >= 2
                    && a.length <= 3
                    && b.length == 2
                    && Arrays.stream(d).distinct().count() == d.length
                    && Arrays.stream(b).flatMapToDouble(Arrays::stream).allMatch(x -> x > 0)
                    && Stream.of(a, b[0], b[1], d)
                            .flatMapToDouble(Arrays::stream)
                            .allMatch(AnnotationsTest::isSubnormal)
                    && Arrays.stream(c).allMatch(AnnotationsTest::isSubnormal);
        }

        @Property(tries = 100)
        boolean collections(
                @ForAll @Subnormal List<Double> a,
                @ForAll @Size(4) List<@Subnormal Double> b,
                @ForAll @Subnormal Set<Double> c,
                @ForAll Set<@Subnormal Double> d,
                @ForAll @Subnormal Optional<Double> e,
                @ForAll @Negative List<@Subnormal Double> f) {
            return b.size() == 4
                    && Stream.of(a, b, c, d, e.stream().toList(), f)
                            .flatMap(Collection::stream)
                            .allMatch(AnnotationsTest::isSubnormal)
                    && f.stream().allMatch(x -> x < 0);
        }

        @Property(tries = 100)
        boolean nested(
                @ForAll List<@Subnormal double[]> a,
                @ForAll @Subnormal List<List<Double>> b,
                @ForAll @Size(max = 3) Map<Integer, @Subnormal Double> c,
                @ForAll @Size(max = 3) List<@Subnormal double[][]> d) {
            return Stream.concat(a.stream(), d.stream().flatMap(Arrays::stream))
                            .flatMapToDouble(Arrays::stream)
                            .allMatch(AnnotationsTest::isSubnormal)
                    && Stream.concat(b.stream().flatMap(List::stream), c.values().stream())
                            .allMatch(AnnotationsTest::isSubnormal);
        }

        @Property(tries = 100)
        boolean passedDown(
                @ForAll @Positive Set<@Subnormal Double> a,
                @ForAll @DoubleRange(min = 1, max = 2) Collection<@Finite Double> b,
                @ForAll List<@From("ours") @Subnormal Double> c) {
            return a.stream().allMatch(x -> x > 0)
                    && b.stream().allMatch(x -> x >= 1 && x <= 2)
                    && c.stream().allMatch(x -> x > 0 && isSubnormal(x));
        }

        @Property(tries = 200)
        boolean provided(@ForAll("ours") @Subnormal double a) {
            return isSubnormal(a) && a > 0;
        }

        @Property
        boolean plain(@ForAll double a) {
            return Double.isFinite(a) && !isSubnormal(a);
        }

        @Provide
        Arbitrary<Double> ours() {
            return FloatArbitraries.doubles().positive();
        }
    }

    record Holder(Map<String, Float> weights) {}

    static class OwnDoubles extends DomainContextBase {
        @Provide
        Arbitrary<Double> doubles() {
            return Arbitraries.doubles();
        }
    }

    static class Failing {
        @Property
        void onInt(@ForAll @AnyFloat int x) {}

        @Property
        void onStrings(@ForAll @Finite List<String> x) {}

        @Property
        void onMap(@ForAll @Finite Map<Double, Double> x) {}

        @Property
        void contradiction(@ForAll @Finite @NaNPayload double x) {}

        @Property
        void scale(@ForAll @Finite @Scale(2) double x) {}

        @Property
        void size(@ForAll @Finite @Size(2) double x) {}

        @Property
        void foreign(@ForAll("theirs") @Subnormal double x) {}

        @Property(seed = "1")
        boolean reported(@ForAll @AnyFloat float x, @ForAll @Finite double[] values) {
            boolean holds = !(x >= 0.1f) || values.length < 2;
            Arrays.fill(values, 7);
            return holds;
        }

        @Property
        void onObject(@ForAll @Subnormal Object x) {}

        @Property
        @Domain(OwnDoubles.class)
        void inDomain(@ForAll List<@Subnormal Double> x) {}

        @Property
        void onPair(@ForAll("pairs") Tuple.Tuple2<@Subnormal Double, Double> x) {}

        @Property
        void onForeignElements(@ForAll("lists") List<@Subnormal Double> x) {}

        @Property(seed = "1")
        boolean inRecordAndMap(@ForAll("records") Holder x) {
            return false;
        }

        @Provide
        Arbitrary<Tuple.Tuple2<Double, Double>> pairs() {
            return FloatArbitraries.pairsOf(FloatArbitraries.doubles());
        }

        @Provide
        Arbitrary<List<Double>> lists() {
            return theirs().list();
        }

        @Provide
        Arbitrary<Holder> records() {
            return Arbitraries.just(new Holder(Map.of("k", 0.5f)));
        }

        @Property(seed = "1")
        boolean withoutFloats(@ForAll int x) {
            return x < 5;
        }

        @Provide
        Arbitrary<Double> theirs() {
            return Arbitraries.doubles();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"scalars", "ranges", "arrays", "collections", "nested", "passedDown", "provided", "plain"})
    void annotationsCompose(String property) {
        Runs run = Runs.of(Holding.class, property);
        assertThat(run.failure()).as(run.report()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "onInt, @AnyFloat cannot apply to int",
        "onStrings, @Finite cannot apply to String",
        "onMap, cannot apply to Map",
        "contradiction, no double is",
        "scale, @Scale cannot",
        "size, @Size cannot",
        "foreign, cannot narrow",
        "onObject, cannot",
        "inDomain, under a @Domain",
        "onPair, cannot narrow",
        "onForeignElements, cannot narrow"
    })
    void oneThatCannotApplyIsAnError(String property, String message) {
        assertThat(Runs.of(Failing.class, property).failure().orElseThrow()).hasMessageContaining(message);
    }

    @Test
    void aFalsifiedSampleShowsWhatThePropertyWasGiven() {
        assertThat(Runs.of(Failing.class, "reported").report())
                .contains("0x3DCCCCCD", "0.100000001490116119384765625", "new double[] {0.0, 0.0}")
                .containsPattern("arg0 +: 0.1f");
        assertThat(Runs.of(Failing.class, "inRecordAndMap").report()).contains(".weights[\"k\"]: 0.5f");
        assertThat(Runs.of(Failing.class, "withoutFloats").report())
                .contains("Shrunk Sample")
                .doesNotContain("Floating-point");
    }
}
