package dev.floatproof.internal.walk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.compare.PathRules;
import dev.floatproof.compare.Tensor;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.Contents;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.node.Line;
import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.read.Reader;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FingerprintTest {
    record Named(String id, double x) {}

    static Stream<BiFunction<Double, Double, Object>> holders() {
        return Stream.of(
                List::of,
                (x, y) -> new double[] {x, y},
                (x, y) -> Map.of("x", x, "y", y),
                Map::entry,
                (x, y) -> Tensor.of(new double[] {x, y}, 2, 1),
                (x, y) -> new Line(1, "a 1 2", List.of(x, y), new int[] {2, 3, 4, 5}),
                (x, y) -> new Node.Extended(
                        new Node.Fields("kind", x, List.of(new Member("x", owner -> owner))), List.of(y)),
                (x, y) -> List.of(Optional.of(Set.of(x)), new Named("a", y)),
                (x, y) -> List.of(FloatValue.of((double) x), Double.NaN, y));
    }

    @ParameterizedTest
    @MethodSource("holders")
    void itRisesWithEachNumberAndTellsTheirPlacesApart(BiFunction<Double, Double, Object> holder) {
        Fingerprint low = of(holder.apply(1.0, 2.0), PathRules.paths());
        assertThat(low)
                .isEqualByComparingTo(of(holder.apply(1.0, 2.0), PathRules.paths()))
                .isLessThan(of(holder.apply(1.5, 2.0), PathRules.paths()))
                .isLessThan(of(holder.apply(1.0, 2.5), PathRules.paths()))
                .isNotEqualByComparingTo(of(holder.apply(2.0, 1.0), PathRules.paths()));
    }

    @Test
    void integersAndWordsTellElementsApart() {
        PathRules none = PathRules.paths();
        PathRules ruled = none.withToleranceAt("[0]", Tolerance.absolute(1));
        for (List<?> pair : List.of(
                List.of(1L, 2L),
                List.of(1, 2),
                List.of(line("a 1"), line("b 1")),
                List.of(line("a 1 "), line("a 1.")))) {
            assertThat(of(List.of(pair.get(0)), none).differsOnlyInFloats(of(List.of(pair.get(1)), none)))
                    .isFalse();
        }
        assertThat(of(List.of(1), ruled).differsOnlyInFloats(of(List.of(2), ruled)))
                .isTrue();
        assertThat(of(List.of(List.of(1.0), 2.0), none).visits()).isEqualTo(4);
    }

    @Test
    void aNegatedElementRanksAsItsNegationDoes() {
        Fingerprint negated = new Fingerprint(
                List.of(1.5, 2L, 3),
                Reader.PLAIN,
                Scope.root(new Criterion.Default(), List.of()),
                Fingerprint.OUTERMOST_VISITS,
                true);
        assertThat(negated).isEqualByComparingTo(of(List.of(-1.5, -2L, -3), PathRules.paths()));
    }

    private static Line line(String text) {
        return new Line(1, text, List.of(1.0), new int[] {2, 3});
    }

    @Test
    void exactValuesCountUnlessIgnoredAndOrderInASetDoesNot() {
        PathRules none = PathRules.paths();
        assertThat(of(new Named("a", 1), none)).isNotEqualByComparingTo(of(new Named("b", 1), none));
        assertThat(of(new Named("a", 1), none.ignoring("id")))
                .isEqualByComparingTo(of(new Named("b", 1), none.ignoring("id")));
        assertThat(of(new double[] {1, 2}, none.ignoring("[0]")))
                .isEqualByComparingTo(of(new double[] {9, 2}, none.ignoring("[0]")))
                .isLessThan(of(new double[] {1, 3}, none.ignoring("[0]")));
        assertThat(of(new LinkedHashSet<>(List.of("a", "b")), none))
                .isEqualByComparingTo(of(new LinkedHashSet<>(List.of("b", "a")), none));
    }

    @ParameterizedTest
    @MethodSource("wrappers")
    void itLooksEightLevelsIn(UnaryOperator<Object> wrap) {
        UnaryOperator<Object> eight =
                value -> Stream.iterate(value, wrap).skip(8).findFirst().orElseThrow();
        PathRules none = PathRules.paths();
        assertThat(of(eight.apply(1.0), none)).isLessThan(of(eight.apply(2.0), none));
        assertThat(of(wrap.apply(eight.apply(1.0)), none)).isEqualByComparingTo(of(wrap.apply(eight.apply(2.0)), none));
    }

    static Stream<UnaryOperator<Object>> wrappers() {
        return Stream.of(value -> List.of(value), Optional::of, value -> Map.of("k", value), AtomicReference::new);
    }

    @Test
    void itsWorkIsBounded() {
        PathRules none = PathRules.paths();
        assertThat(of(List.of(Collections.nCopies(2_000, 1.0), 1.0), none))
                .isEqualByComparingTo(of(List.of(Collections.nCopies(2_000, 1.0), 2.0), none));
        assertThat(of(numbers(0, 16), none)).isLessThan(of(numbers(1, 16), none));
        assertThat(of(numbers(0, 17), none)).isEqualByComparingTo(of(numbers(1, 17), none));
    }

    private static Set<Double> numbers(int first, int count) {
        return IntStream.range(first, first + count).asDoubleStream().boxed().collect(Collectors.toSet());
    }

    private static Fingerprint of(Object value, PathRules paths) {
        return new Fingerprint(
                value,
                Reader.PLAIN,
                Scope.root(new Criterion.Default(), Contents.of(paths).paths()),
                Fingerprint.OUTERMOST_VISITS,
                false);
    }
}
