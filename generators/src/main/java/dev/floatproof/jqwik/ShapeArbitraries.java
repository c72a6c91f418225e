package dev.floatproof.jqwik;

import dev.floatproof.format.FloatValue;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/**
 * Matrices, vectors and sums with a property that numerical code depends on. Each is computed from plain numbers, and it
 * is those that shrink, so a shrunk sample still has the property.
 */
public final class ShapeArbitraries {
    private static final FloatingArbitrary<Double> MODERATE =
            FloatArbitraries.doubles().moderate();

    private ShapeArbitraries() {}

    /** Returns matrices of any arbitrary's doubles, as arrays of rows. */
    public static Arbitrary<double[][]> matrices(int rows, int columns, Arbitrary<Double> elements) {
        return arrays(elements, Math.multiplyExact(atLeast(1, rows, "rows"), atLeast(1, columns, "columns")))
                .map(cells -> Matrices.of(rows, columns, (row, column) -> cells[row * columns + column]));
    }

    /** Returns matrices that have the same bits as their transposes. */
    public static Arbitrary<double[][]> symmetricMatrices(int size, Arbitrary<Double> elements) {
        return arrays(elements, Math.multiplyExact(atLeast(1, size, "size"), size + 1) / 2)
                .map(lower -> Matrices.of(size, size, (row, column) -> {
                    int longer = Math.max(row, column);
                    return lower[longer * (longer + 1) / 2 + Math.min(row, column)];
                }));
    }

    /**
     * Returns square matrices whose singular values fall in equal ratios from 1 to {@code 1 / condition}. Rounding the
     * cells moves each singular value by up to about {@code size * 1e-16}. They shrink to a diagonal matrix.
     *
     * @param condition the condition number in the 2-norm, from 1 to 1e14
     */
    public static Arbitrary<double[][]> matricesWithCondition(int size, double condition) {
        requireCondition(condition, 1, 1e14);
        return angles(size)
                .map(angles -> Matrices.rotated(size, angles, axis -> StrictMath.pow(condition, -axis / (size - 1.0))));
    }

    /** Returns square matrices with one singular value below 1e-12, which may be lost in rounding, and the others 1. */
    public static Arbitrary<double[][]> nearlySingularMatrices(int size) {
        return Combinators.combine(angles(size), Arbitraries.integers().between(13, 20))
                .as((angles, digits) -> Matrices.rotated(
                        size, angles, axis -> axis < size - 1 ? 1 : TypedDecimals.powerOfTen(-digits)));
    }

    /** Returns arrays in the order of {@link Arrays#sort(double[])}, which puts -0.0 before 0.0 and any NaN last. */
    public static Arbitrary<double[]> sortedArrays(int minSize, int maxSize, Arbitrary<Double> elements) {
        return FloatArbitraries.doubleArraysOf(elements)
                .ofMinSize(atLeast(0, minSize, "minSize"))
                .ofMaxSize(atLeast(minSize, maxSize, "maxSize"))
                .map(array -> Arrays.stream(array).sorted().toArray());
    }

    /** Returns numbers from 0 to 1 that are weights divided by their sum, so they add up to 1 only within rounding. */
    public static Arbitrary<double[]> probabilityVectors(int size) {
        return arrays(MODERATE.withSignBit(false), atLeast(1, size, "size"))
                .map(weights -> divided(weights, Arrays.stream(weights).sum()));
    }

    /** Returns vectors whose length is 1 within rounding. They shrink to an axis. */
    public static Arbitrary<double[]> unitVectors(int size) {
        return arrays(MODERATE, atLeast(1, size, "size")).map(ShapeArbitraries::unit);
    }

    /** Returns two unit vectors that are parallel or opposite but for an angle of any size, from none to a wide one. */
    public static Arbitrary<Tuple.Tuple2<double[], double[]>> unitVectorPairs(int size) {
        Arbitrary<Integer> closeness =
                Arbitraries.integers().between(-8, 60).withDistribution(RandomDistribution.uniform());
        return Combinators.combine(unitVectors(size), unitVectors(size), closeness, Arbitraries.of(1, -1))
                .as((first, aside, bits, sign) -> Tuple.of(
                        first,
                        unit(IntStream.range(0, size)
                                .mapToDouble(i -> sign * first[i] + Math.scalb(aside[i], -bits))
                                .toArray())));
    }

    /**
     * Returns terms that nearly cancel: the sum of their magnitudes is {@code condition} times the magnitude of their
     * exact sum, within 15%.
     *
     * @param size at least 2, and one more for each 15 digits of the condition
     * @param condition from 10 to 1e100
     */
    public static Arbitrary<double[]> illConditionedSums(int size, double condition) {
        return cancelling(size, condition, FloatArbitraries.doubles().between(1, 1))
                .map(Tuple.Tuple2::get1);
    }

    /** Like {@link #illConditionedSums}, for two vectors whose exact products are the terms. */
    public static Arbitrary<Tuple.Tuple2<double[], double[]>> illConditionedDotProducts(int size, double condition) {
        return cancelling(size, condition, FloatArbitraries.doubles().magnitudeBetween(1e-3, 1e3));
    }

    private static Arbitrary<Tuple.Tuple2<double[], double[]>> cancelling(
            int size, double condition, Arbitrary<Double> factors) {
        requireCondition(condition, 10, 1e100);
        int corrections = Cancellation.correctionsFor(condition);
        int free = atLeast(corrections + 1, size, "size for that condition") - corrections;
        return Combinators.combine(
                        arrays(FloatArbitraries.doubles().magnitudeBetween(1e-6, 1e6), free),
                        arrays(factors, size),
                        Arbitraries.integers().greaterOrEqual(0))
                .as((terms, others, order) -> Cancellation.of(terms, others, condition, order));
    }

    private static Arbitrary<double[]> angles(int size) {
        return arrays(MODERATE, Math.multiplyExact(atLeast(2, size, "size"), size - 1));
    }

    private static Arbitrary<double[]> arrays(Arbitrary<Double> elements, int size) {
        return FloatArbitraries.doubleArraysOf(elements).ofSize(size);
    }

    private static double[] unit(double[] vector) {
        return divided(vector, Math.sqrt(Arrays.stream(vector).map(x -> x * x).sum()));
    }

    /** The zero vector has no direction, and gives the first axis. */
    private static double[] divided(double[] vector, double norm) {
        return IntStream.range(0, vector.length)
                .mapToDouble(i -> norm > 0 ? vector[i] / norm : i == 0 ? 1 : 0)
                .toArray();
    }

    private static int atLeast(int least, int value, String name) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be at least " + least + ", but is " + value);
        }
        return value;
    }

    private static void requireCondition(double condition, double least, double most) {
        if (!(condition >= least && condition <= most)) {
            throw new IllegalArgumentException("the condition must be from " + FloatValue.of(least) + " to "
                    + FloatValue.of(most) + ", but is " + FloatValue.of(condition));
        }
    }
}
