package dev.floatproof.internal.view;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.compare.PathRules.paths;
import static dev.floatproof.compare.Tolerance.absolute;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.compare.Tolerance.ulps;
import static dev.floatproof.internal.check.Checks.closeInNormTo;
import static dev.floatproof.internal.check.Checks.closeTo;
import static dev.floatproof.internal.check.ValueChecks.allFinite;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Checks;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.BlockRealMatrix;
import org.apache.commons.math3.linear.DiagonalMatrix;
import org.apache.commons.math3.linear.OpenMapRealMatrix;
import org.apache.commons.math3.linear.OpenMapRealVector;
import org.ejml.data.DMatrix2x2;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.data.DMatrixSparseTriplet;
import org.ejml.data.FMatrixRMaj;
import org.ejml.data.FMatrixSparseCSC;
import org.ejml.data.ZMatrixRMaj;
import org.ejml.simple.SimpleMatrix;
import org.joml.Matrix3x2d;
import org.joml.Matrix4f;
import org.joml.Matrix4fStack;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ojalgo.array.Array1D;
import org.ojalgo.array.Array2D;
import org.ojalgo.array.ArrayAnyD;
import org.ojalgo.array.ArrayR064;
import org.ojalgo.array.ArrayZ064;
import org.ojalgo.array.SparseArray;
import org.ojalgo.matrix.MatrixC128;
import org.ojalgo.matrix.MatrixR032;
import org.ojalgo.matrix.MatrixR064;
import org.ojalgo.matrix.store.R032Store;
import org.ojalgo.matrix.store.R064Store;
import org.ojalgo.matrix.store.RawStore;
import org.ojalgo.matrix.store.SparseStore;
import org.ojalgo.scalar.ComplexNumber;

class MatrixViewsTest {
    interface Setter<M> {
        void set(M matrix, int row, int column, double value);
    }

    @SuppressWarnings({"serial", "unchecked"})
    static final class Covariance extends DMatrixRMaj {
        final double weight;

        Covariance(double weight, double cell) {
            super(new double[][] {{cell}});
            this.weight = weight;
        }
    }

    static Stream<DoubleFunction<Object>> matrices() {
        return Stream.of(
                x -> new DMatrixRMaj(cells(x)),
                x -> {
                    DMatrixRMaj reused = new DMatrixRMaj(9, 9);
                    reused.fill(Double.NaN);
                    reused.setTo(new DMatrixRMaj(cells(x)));
                    return reused;
                },
                x -> new FMatrixRMaj(new float[][] {{1, 0, 0}, {0, 0, (float) x}}),
                x -> new SimpleMatrix(cells(x)),
                x -> filled(new DMatrixSparseCSC(2, 3, 9), DMatrixSparseCSC::set, x),
                x -> filled(new DMatrixSparseTriplet(2, 3, 9), DMatrixSparseTriplet::addItem, x),
                x -> filled(new FMatrixSparseCSC(2, 3, 9), (m, i, j, value) -> m.set(i, j, (float) value), x),
                x -> SimpleMatrix.wrap(filled(new DMatrixSparseCSC(2, 3, 9), DMatrixSparseCSC::set, x)),
                x -> new Array2DRowRealMatrix(cells(x)),
                x -> new BlockRealMatrix(cells(x)),
                x -> filled(new OpenMapRealMatrix(2, 3), OpenMapRealMatrix::setEntry, x),
                x -> new org.hipparchus.linear.BlockRealMatrix(cells(x)),
                x -> filled(
                        new org.hipparchus.linear.OpenMapRealMatrix(2, 3),
                        org.hipparchus.linear.OpenMapRealMatrix::setEntry,
                        x),
                x -> RawStore.wrap(cells(x)),
                x -> R064Store.FACTORY.copy(RawStore.wrap(cells(x))),
                x -> R032Store.FACTORY.copy(RawStore.wrap(cells(x))),
                x -> MatrixR064.FACTORY.copy(RawStore.wrap(cells(x))),
                x -> MatrixR032.FACTORY.copy(RawStore.wrap(cells(x))),
                x -> Array2D.R064.copy(RawStore.wrap(cells(x))),
                x -> filled(ArrayAnyD.R064.make(2, 3), (m, i, j, value) -> m.set(new long[] {i, j}, value), x),
                x -> filled(SparseStore.R064.make(2, 3), (m, i, j, value) -> m.set(i, j, value), x),
                x -> filled(SparseStore.R064.make(2, 3), (m, i, j, value) -> m.set(i, j, value), x)
                        .toCSR(),
                x -> new Matrix3x2d(1, 0, 0, 0, 0, x));
    }

    @ParameterizedTest
    @MethodSource("matrices")
    void aMatrixIsItsRowsAndColumns(DoubleFunction<Object> make) {
        Views.assertReadAs(cells(0.3), "[1][2]", make);
        matrices().forEach(other -> {
            Check check = closeTo(other.apply(0.25), ulps(0));
            assertPasses(check, make.apply(0.25));
            assertThat(headline(check, make.apply(0)))
                    .startsWith("1 of 6 numbers")
                    .contains("at [1][2]");
            assertPasses(check.under(paths().ignoring("[*][2]")), make.apply(0));
            assertThat(headline(check.under(paths().ignoring("[0][2]", "[1][1]")), make.apply(0)))
                    .startsWith("1 of 4 numbers");
        });
        assertThat(closeTo(new DMatrixSparseCSC(3, 2)).against(make.apply(0))).isNotNull();
    }

    static Stream<DoubleFunction<Object>> vectors() {
        return Stream.of(
                x -> new ArrayRealVector(new double[] {0, x}),
                x -> new OpenMapRealVector(new double[] {0, x}),
                x -> new org.hipparchus.linear.ArrayRealVector(new double[] {0, x}),
                x -> ArrayR064.wrap(0, x),
                x -> Array1D.R064.copy(new double[] {0, x}),
                x -> {
                    SparseArray<Double> sparse =
                            SparseArray.factory(ArrayR064.FACTORY).make(2);
                    sparse.set(1, x);
                    return sparse;
                });
    }

    @ParameterizedTest
    @MethodSource("vectors")
    void aVectorIsItsElements(DoubleFunction<Object> make) {
        Views.assertReadAs(new double[] {0, 0.3}, "[1]", make);
    }

    @Test
    void otherShapesAndElementTypes() {
        Views.assertReadAs(new double[][] {{1, 0}, {0, 0.3}}, "[1][1]", x -> new DiagonalMatrix(new double[] {1, x}));
        Views.assertReadAs(new double[][] {{1, 0.3}, {3, 4}}, "[0][1]", x -> new DMatrix2x2(1, x, 3, 4));
        Views.assertReadAs(new double[][][] {{{1, 0.3}}}, "[0][0][1]", x -> new ZMatrixRMaj(new double[][] {{1, x}}));
        Views.assertReadAs(List.of(List.of(ComplexNumber.of(1, 0.3))), "[0][0].imaginary", x -> {
            MatrixC128.DenseReceiver builder = MatrixC128.FACTORY.newDenseBuilder(1, 1);
            builder.set(0, 0, ComplexNumber.of(1, x));
            return builder.get();
        });
        Views.assertReadAs(new Vector3d(1, 0.3, 2), "y", x -> new Vector3f(1, (float) x, 2));
        Views.assertReadAs(new Quaterniond(1, 2, 3, 0.3), "w", x -> new Quaterniond(1, 2, 3, x));
    }

    @Test
    void blocksDoNotShowInPaths() {
        BlockRealMatrix actual = new BlockRealMatrix(100, 100);
        actual.setEntry(60, 70, 1);
        assertThat(headline(closeTo(new Array2DRowRealMatrix(100, 100)), actual))
                .contains("at [60][70]");
    }

    @Test
    @Timeout(30)
    void aSparseMatrixIsNotMadeDense() {
        int size = 40_000;
        List<DoubleFunction<Object>> makers = List.of(
                x -> filled(new DMatrixSparseCSC(size, size, 2), DMatrixSparseCSC::set, x),
                x -> filled(new OpenMapRealMatrix(size, size), OpenMapRealMatrix::setEntry, x),
                x -> filled(SparseStore.R064.make(size, size), (m, i, j, value) -> m.set(i, j, value), x));
        for (DoubleFunction<Object> make : makers) {
            Object expected = makers.get(0).apply(0.3);
            assertPasses(closeTo(expected).under(paths().ignoring("**.id")), make.apply(0.1 + 0.2));
            assertPasses(closeInNormTo(expected, relative(1e-9)), make.apply(0.1 + 0.2));
            assertPasses(allFinite(), make.apply(1));
            assertThat(headline(closeTo(expected), make.apply(0)))
                    .startsWith("1 of 1600000000 numbers")
                    .contains("at [1][2]");
        }
    }

    @Test
    void aTripletWithTwoValuesInOneCellIsRefused() {
        DMatrixSparseTriplet twice = filled(new DMatrixSparseTriplet(2, 3, 9), DMatrixSparseTriplet::addItem, 1);
        twice.addItem(1, 2, 5);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> allFinite().against(twice))
                .withMessageContaining("two values at [1][2]");
    }

    @Test
    void ojAlgosArraysKeepTheTypeOfTheirNumbers() {
        ArrayZ064 ids = ArrayZ064.make(1);
        ids.set(0, 10_000_000_001L);
        for (Object integers : List.of(ids, Array1D.factory(ArrayZ064.FACTORY).copy(ids))) {
            assertPasses(closeTo(new long[] {10_000_000_001L}), integers);
            assertThat(closeTo(new long[] {10_000_000_002L}).against(integers)).isNotNull();
        }
        Array2D<Double> matrix = Array2D.R032.make(1, 1);
        matrix.set(0, 0, 0.1);
        ArrayAnyD<Double> cube = ArrayAnyD.R032.make(1, 1, 1);
        cube.set(0, 0.1);
        assertPasses(closeTo(new double[] {0.1}), Array1D.R032.copy(new double[] {0.1}));
        assertPasses(closeTo(new double[][] {{0.1}}), matrix);
        assertPasses(closeTo(new double[][][] {{{0.1}}}), cube);
    }

    @Test
    void zerosThatAreNotStoredHaveNoSignToFlip() {
        DMatrixSparseCSC plus = filled(new DMatrixSparseCSC(2, 3), DMatrixSparseCSC::set, 2);
        DMatrixSparseCSC minus = plus.copy();
        minus.set(0, 0, -1);
        minus.set(1, 2, -2);
        assertPasses(Checks.closeUpToSignTo(plus, Tolerance.ulps(0)), minus);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Checks.closeUpToSignTo(plus, Tolerance.ulps(0).withSignedZeros())
                        .against(minus))
                .withMessageContaining("not stored have no sign");
    }

    @Test
    void aUsersSubclassKeepsItsOwnFields() {
        assertPasses(closeTo(new Covariance(1, 2)), new Covariance(1, 2));
        assertThat(headline(closeTo(new Covariance(1, 2)), new Covariance(9, 2)))
                .contains("at weight");
        assertThat(headline(closeTo(new Covariance(1, 2)), new Covariance(1, 9)))
                .contains("at [0][0]");
    }

    @Test
    void jomlsCachedPropertiesDoNotCountButItsStackDoes() {
        Matrix4f m = new Matrix4f().rotateXYZ(1, 2, 3).translate(1, 2, 3);
        assertPasses(closeTo(new Matrix4f(), absolute(1e-6)), m.mul(m.invert(new Matrix4f()), new Matrix4f()));
        assertThat(headline(closeTo(new Matrix4f()), new Matrix4f().translate(5, 0, 0)))
                .contains("at [0][3]");
        Matrix4fStack stack = new Matrix4fStack(3);
        stack.scale(2);
        stack.pushMatrix().identity();
        assertThat(headline(closeTo(new Matrix4fStack(3).pushMatrix()), stack)).contains("at saved[0][");
        stack.popMatrix().identity();
        assertPasses(closeTo(new Matrix4fStack(3)), stack);
    }

    private static double[][] cells(double x) {
        return new double[][] {{1, 0, 0}, {0, 0, x}};
    }

    private static <M> M filled(M matrix, Setter<M> setter, double x) {
        if (x != 0) {
            setter.set(matrix, 1, 2, x);
        }
        setter.set(matrix, 0, 0, 1);
        return matrix;
    }
}
