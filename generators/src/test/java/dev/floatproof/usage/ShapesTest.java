package dev.floatproof.usage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.floatproof.jqwik.FloatArbitraries;
import dev.floatproof.jqwik.ShapeArbitraries;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Shrinkable;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each shape has its property as it is drawn, and all the way down as it shrinks. */
class ShapesTest {
    private static <T> void staysInside(Arbitrary<T> arbitrary, Consumer<T> check) {
        DomainsTest.draw(arbitrary, 300).forEach(check);
        arbitrary.edgeCases(20).forEach(edge -> check.accept(edge.value()));
        Random random = new Random(3);
        Shrinkable<T> current = arbitrary.generator(1000).next(random);
        assertThat(current.shrink()).isNotEmpty();
        for (int step = 0; step < 8; step++) {
            List<Shrinkable<T>> candidates = current.shrink().limit(30).toList();
            candidates.forEach(candidate -> check.accept(candidate.value()));
            current = candidates.isEmpty() ? current : candidates.get(random.nextInt(candidates.size()));
        }
    }

    static class Fixture {
        @Provide
        Arbitrary<double[][]> stock() {
            return ShapeArbitraries.matrices(2, 3, Arbitraries.of(1.0, 1.5));
        }

        @Property
        boolean cellsAreBelowOneAndAHalf(@ForAll("stock") double[][] matrix) {
            return matrix[1][2] < 1.5;
        }
    }

    private static BigDecimal product(double first, double second) {
        return new BigDecimal(first).multiply(new BigDecimal(second));
    }

    private static double dot(double[] first, double[] second) {
        return IntStream.range(0, first.length)
                .mapToObj(i -> product(first[i], second[i]))
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .doubleValue();
    }

    private static double conditionOf(double[] first, double[] second) {
        return IntStream.range(0, first.length)
                        .mapToDouble(i -> Math.abs(first[i] * second[i]))
                        .sum()
                / Math.abs(dot(first, second));
    }

    private static double[] singularValuesOf(double[][] matrix) {
        return new SingularValueDecomposition(MatrixUtils.createRealMatrix(matrix)).getSingularValues();
    }

    @Test
    void matricesTakeAnyArbitrary() {
        assertThat(Runs.of(Fixture.class, "cellsAreBelowOneAndAHalf").report())
                .contains("[1.0, 1.0, 1.0], double[] [1.0, 1.0, 1.5]]");
        staysInside(
                ShapeArbitraries.symmetricMatrices(3, FloatArbitraries.doubles()),
                m -> assertThat(List.of(m[0][1], m[0][2], m[1][2])).isEqualTo(List.of(m[1][0], m[2][0], m[2][1])));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1e3, 1e12})
    void matricesHaveTheirCondition(double condition) {
        staysInside(ShapeArbitraries.matricesWithCondition(4, condition), matrix -> {
            double[] values = singularValuesOf(matrix);
            assertThat(values[0] / values[3] / condition).isBetween(0.99, 1.01);
        });
    }

    @Test
    void nearlySingularMatricesLackOneDimension() {
        staysInside(
                ShapeArbitraries.nearlySingularMatrices(3),
                matrix -> assertThat(singularValuesOf(matrix))
                        .containsExactly(new double[] {1, 1, 0}, Offset.offset(1e-12)));
    }

    @Test
    void vectorsAreSortedOrNormalised() {
        staysInside(
                ShapeArbitraries.sortedArrays(2, 9, FloatArbitraries.doubles()),
                array -> assertThat(array).hasSizeBetween(2, 9).isSorted());
        staysInside(ShapeArbitraries.probabilityVectors(5), p -> {
            assertThat(Arrays.stream(p)).allMatch(x -> x >= 0 && x <= 1);
            assertThat(Arrays.stream(p).sum()).isBetween(1 - 1e-15, 1 + 1e-15);
        });
        staysInside(
                ShapeArbitraries.unitVectorPairs(3),
                pair -> assertThat(List.of(pair.get1(), pair.get2())).allMatch(v -> Math.abs(dot(v, v) - 1) < 1e-15));
        assertThat(DomainsTest.draw(ShapeArbitraries.unitVectorPairs(3), 300).stream()
                        .map(pair -> dot(pair.get1(), pair.get2())))
                .anyMatch(cos -> cos > 1)
                .anyMatch(cos -> cos > -1 + 1e-14 && cos < -1 + 1e-6)
                .anyMatch(cos -> Math.abs(cos) < 0.5);
    }

    @ParameterizedTest
    @CsvSource({"2, 10", "20, 10", "2, 1e12", "6, 1e16", "10, 1e35", "30, 1e100"})
    void sumsAndDotProductsHaveTheirCondition(int size, double condition) {
        double[] ones = DoubleStream.generate(() -> 1).limit(size).toArray();
        staysInside(
                ShapeArbitraries.illConditionedSums(size, condition),
                terms -> assertThat(conditionOf(terms, ones) / condition).isBetween(0.85, 1.15));
        staysInside(
                ShapeArbitraries.illConditionedDotProducts(size, condition),
                pair -> assertThat(conditionOf(pair.get1(), pair.get2()) / condition)
                        .isBetween(0.85, 1.15));
    }

    @Test
    void impossibleShapesAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShapeArbitraries.illConditionedSums(2, 1e30))
                .withMessageContaining("at least 4");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShapeArbitraries.matricesWithCondition(3, 1e20))
                .withMessageContaining("1e20");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShapeArbitraries.unitVectors(0))
                .withMessageContaining("size");
    }
}
