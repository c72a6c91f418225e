package dev.floatproof.usage;

import static dev.floatproof.format.FloatFormat.*;
import static dev.floatproof.jqwik.FloatArbitraries.*;
import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.jqwik.FloatingArbitrary;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;
import net.jqwik.api.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DomainsTest {
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    static <T> List<T> draw(Arbitrary<T> arbitrary, int count) {
        RandomGenerator<T> generator = arbitrary.generator(1000);
        Random random = new Random(1);
        return Stream.generate(() -> generator.next(random).value())
                .limit(count)
                .toList();
    }

    private static Arguments domain(
            UnaryOperator<FloatingArbitrary<FloatValue>> refinement, Predicate<FloatValue> member) {
        return arguments(refinement, member);
    }

    static Stream<Arguments> refinements() {
        return Stream.of(
                domain(FloatingArbitrary::finite, FloatValue::isFinite),
                domain(FloatingArbitrary::notNaN, v -> !v.isNaN()),
                domain(FloatingArbitrary::nan, FloatValue::isNaN),
                domain(FloatingArbitrary::normal, v -> v.floatClass() == FloatClass.NORMAL),
                domain(FloatingArbitrary::subnormal, v -> v.floatClass() == FloatClass.SUBNORMAL),
                domain(FloatingArbitrary::quietNaN, v -> v.floatClass() == FloatClass.QUIET_NAN),
                domain(a -> a.nan().withSignBit(true), v -> v.isNaN() && v.isNegative()),
                domain(
                        FloatingArbitrary::positive,
                        v -> !v.isNaN() && v.ordinal().signum() > 0),
                domain(
                        a -> a.negative().finite(),
                        v -> v.isFinite() && v.ordinal().signum() < 0),
                domain(
                        FloatingArbitrary::boundaries,
                        v -> !v.isNaN()
                                && v.format().edgeValues().stream()
                                        .anyMatch(edge -> edge.value().equals(v))),
                domain(a -> a.between(0.1, 3.3), v -> v.doubleValue() >= 0.1 && v.doubleValue() <= 3.3),
                domain(
                        a -> a.between(-1, false, 0, true),
                        v -> !v.isNaN()
                                && v.abs()
                                                .ordinal()
                                                .compareTo(v.format().round(1).ordinal())
                                        < 0
                                && v.ordinal().signum() <= 0),
                domain(a -> a.between(-INFINITY, false, 1e9, true), v -> v.isFinite() && v.doubleValue() <= 1e9),
                domain(
                        a -> a.magnitudeBetween(0, 2),
                        v -> !v.isZero()
                                && Math.abs(v.doubleValue()) <= 2
                                && v.abs()
                                                .ordinal()
                                                .compareTo(v.format().round(2).ordinal())
                                        <= 0),
                domain(
                        FloatingArbitrary::moderate,
                        v -> v.isZero() || (Math.abs(v.doubleValue()) >= 1e-6 && Math.abs(v.doubleValue()) <= 1e6)),
                domain(a -> a.between(2, 2), v -> v.equals(v.format().round(2))),
                domain(a -> a.near(0, 3), v -> !v.isNaN() && v.ordinal().abs().compareTo(BigInteger.valueOf(3)) <= 0));
    }

    @ParameterizedTest
    @MethodSource("refinements")
    void drawsEdgeCasesAndShrinksStayInside(
            UnaryOperator<FloatingArbitrary<FloatValue>> refinement, Predicate<FloatValue> member) {
        for (FloatFormat format : FloatFormat.values()) {
            FloatingArbitrary<FloatValue> arbitrary = refinement.apply(valuesOf(format));
            assertThat(draw(arbitrary, 1_000)).allMatch(member);
            assertThat(draw(listsOf(arbitrary), 100).stream().flatMap(List::stream))
                    .allMatch(member);
            assertThat(arbitrary.edgeCases()).isNotEmpty().allMatch(edge -> member.test(edge.value()));
            Random random = new Random(2);
            for (int i = 0; i < (format == BINARY128 ? 1 : 5); i++) {
                assertShrinksInside(arbitrary.generator(1000).next(random), member, random);
                assertShrinksInside(
                        listsOf(arbitrary).ofSize(3).generator(1000).next(random),
                        list -> list.size() == 3 && list.stream().allMatch(member),
                        random);
            }
        }
    }

    private static <T> void assertShrinksInside(Shrinkable<T> start, Predicate<T> member, Random random) {
        Shrinkable<T> current = start;
        for (int step = 0; step < 3; step++) {
            ShrinkingDistance distance = current.distance();
            List<Shrinkable<T>> candidates = current.shrink().toList();
            assertThat(candidates)
                    .allMatch(candidate -> member.test(candidate.value())
                            && candidate.distance().compareTo(distance) < 0);
            current = candidates.isEmpty()
                    ? current
                    : candidates.get(random.nextBoolean() ? candidates.size() - 1 : random.nextInt(candidates.size()));
        }
    }

    @ParameterizedTest
    @MethodSource("refinements")
    void exhaustiveGenerationGivesEachMemberOnce(
            UnaryOperator<FloatingArbitrary<FloatValue>> refinement, Predicate<FloatValue> member) {
        for (FloatFormat format : List.of(FLOAT8_E4M3FN, FLOAT8_E5M2)) {
            assertThat(refinement.apply(valuesOf(format)).allValues().orElseThrow())
                    .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 256)
                            .mapToObj(format::fromBits)
                            .filter(member)
                            .toList());
        }
    }

    @Test
    void narrowFormatsAndTheirTiesAreExhaustive() {
        assertThat(shortBitsOf(BINARY16).allValues().orElseThrow().distinct().count())
                .isEqualTo(65_536);
        assertThat(byteBitsOf(FLOAT8_E5M2).signalingNaN().allValues().orElseThrow())
                .containsExactly((byte) 0xFD, (byte) 0x7D);
        assertThat(doubles().allValues()).isEmpty();
        assertThat(floatTiesOf(FLOAT8_E4M3FN).allValues().orElseThrow())
                .hasSize(254 * 3)
                .doesNotHaveDuplicates()
                .contains(464f, Math.nextUp(464f), -0x1p-10f, Math.nextDown(1.0625f));
        assertThat(draw(doubleTiesOf(BINARY32), 500))
                .allMatch(x -> (float) Math.nextDown(Math.nextDown(x)) != (float) Math.nextUp(Math.nextUp(x)));
    }

    @Test
    void aThousandDrawsCoverEveryClassAndSign() {
        for (List<FloatValue> values : List.of(
                draw(doubles(), 2_000).stream().map(FloatValue::of).toList(),
                draw(floats(), 2_000).stream()
                        .map(x -> FloatValue.of((float) x))
                        .toList())) {
            assertThat(values.stream()
                            .map(value -> value.floatClass() + " " + value.isNegative())
                            .distinct())
                    .hasSize(12);
        }
    }

    @Test
    void aRangeYieldsItsEndsAndEveryMagnitude() {
        assertThat(draw(doubles().between(-1.0, 1.0), 1_000))
                .contains(-1.0, 1.0, 0.0, -0.0)
                .anyMatch(x -> x != 0 && Math.abs(x) < 1e-300)
                .filteredOn(x -> Math.abs(x) > 0.01 && Math.abs(x) < 1)
                .hasSizeGreaterThan(250);
        assertThat(draw(floats().between(0, false, 0.1, true), 1_000))
                .contains(Float.MIN_VALUE, Math.nextDown(0.1f))
                .allMatch(x -> x > 0 && x < 0.1);
        assertThat(draw(doubles().between(-Double.MAX_VALUE, Double.MAX_VALUE), 3_000))
                .contains(Double.MAX_VALUE, -Double.MAX_VALUE)
                .anyMatch(x -> x > 1 && x < 100);
        assertThat(draw(doubles().between(123.456, 1e300), 1_000)).contains(123.456, 1e300);
    }

    @Test
    void successiveDrawsPairsAndArraysAreRelated() {
        List<Double> values = draw(doubles().finite(), 2_000);
        List<Tuple.Tuple2<Double, Double>> successive = IntStream.range(0, 1_000)
                .mapToObj(i -> Tuple.of(values.get(2 * i), values.get(2 * i + 1)))
                .toList();
        for (List<Tuple.Tuple2<Double, Double>> pairs :
                List.of(successive, draw(pairsOf(doubles().finite()), 1_000))) {
            for (BiPredicate<Double, Double> relation : List.<BiPredicate<Double, Double>>of(
                    Double::equals,
                    (a, b) -> a.equals(-b),
                    (a, b) -> Math.nextUp(a) == b,
                    (a, b) -> Math.abs(a / b - 1) < 1e-6 && Math.abs(a / b - 1) > 1e-14)) {
                assertThat(pairs)
                        .filteredOn(pair -> relation.test(pair.get1(), pair.get2()))
                        .hasSizeGreaterThan(5);
            }
        }
        assertThat(draw(doubleArraysOf(doubles()), 1_000))
                .anyMatch(array -> array.length == 0)
                .anyMatch(array -> array.length == 255)
                .filteredOn(array -> array.length < 10)
                .hasSizeGreaterThan(800);
    }

    @Test
    void moderateValuesKeepTheirTiesAndNeighbours() {
        List<Double> values = draw(doubles().moderate(), 1_000);
        assertThat(values).contains(0.0, -0.0, 1e-6, 1e6).anyMatch(x -> x % 1 == 0.5);
        assertThat(values)
                .filteredOn(x -> Math.abs(x) > 0.01 && Math.abs(x) < 1_000)
                .hasSizeGreaterThan(400);
        assertThat(IntStream.range(1, 1_000))
                .anyMatch(i -> values.get(i) == Math.nextUp(values.get(i - 1)))
                .anyMatch(i -> values.get(i) > 0 && values.get(i) == -values.get(i - 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> doubles().magnitudeBetween(-1, 1))
                .withMessageContaining("zero or more");
    }

    @Test
    void aSeedReplaysInParallel() {
        List<Double> alone = draw(doubles(), 2_000);
        assertThat(IntStream.range(0, 8).parallel().mapToObj(i -> draw(doubles(), 2_000)))
                .containsOnly(alone);
        assertThat(doubles().finite())
                .isEqualTo(doubles().finite())
                .hasSameHashCodeAs(doubles().finite())
                .isNotEqualTo(doubles());
    }

    @Test
    void emptyRequestsAreRefusedWithTheirReason() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> doubles().finite().nan())
                .withMessage("no double is finite and NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> floats().between(0.1, 0.1))
                .withMessage("no float is in [0.1, 0.1]");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> doubles().between(-0.0, true, 0.0, false))
                .withMessageContaining("no double");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> doubles().between(2, 1))
                .withMessageContaining("reversed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> doubles().between(Double.NaN, 1))
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> floats().near(1e39, 1))
                .withMessageContaining("not finite in float");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> floats().near(1, -1))
                .withMessageContaining("-1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> valuesOf(FLOAT8_E4M3FN).signalingNaN());
        assertThatIllegalArgumentException().isThrownBy(() -> floatTiesOf(BINARY32));
        assertThatIllegalArgumentException().isThrownBy(() -> shortBitsOf(BINARY32));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> listsOf(floats()).ofMaxSize(2).ofMinSize(3));
    }
}
