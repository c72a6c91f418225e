package dev.floatproof.internal.view;

import static dev.floatproof.internal.view.PublicApi.call;
import static dev.floatproof.internal.view.PublicApi.callInt;
import static dev.floatproof.internal.view.PublicApi.field;

import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.node.Run;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** EJML's matrices, without their spare capacity. A complex one has a last axis of two. */
final class EjmlViews {
    private EjmlViews() {}

    static List<LibraryView> all() {
        String ejml = Libraries.EJML;
        return List.of(
                LibraryView.of(ejml, "simple.SimpleBase", simple -> call(simple, "getMatrix")),
                LibraryView.of(ejml, "data.DMatrixSparse", matrix -> sparse(matrix, false)),
                LibraryView.of(ejml, "data.FMatrixSparse", matrix -> sparse(matrix, true)),
                LibraryView.of(ejml, "data.[DF]MatrixRMaj", matrix -> rowMajor(matrix, rows(matrix), columns(matrix))),
                LibraryView.of(
                        ejml, "data.[ZC]MatrixRMaj", matrix -> rowMajor(matrix, rows(matrix), columns(matrix), 2)),
                LibraryView.of(
                        ejml,
                        "data.DMatrix",
                        matrix -> Cells.matrix(false, matrix, "get", rows(matrix), columns(matrix))),
                LibraryView.of(
                        ejml,
                        "data.FMatrix",
                        matrix -> Cells.matrix(true, matrix, "get", rows(matrix), columns(matrix))),
                LibraryView.of(ejml, "data.[DF]GrowArray", array -> rowMajor(array, (Integer) field(array, "length"))));
    }

    private static Run rowMajor(Object owner, int... shape) {
        Object data = field(owner, "data");
        Numbers numbers = data instanceof float[] floats ? Numbers.of(floats) : Numbers.of((double[]) data);
        return Run.dense(numbers.slice(0, Arrays.stream(shape).reduce(1, Math::multiplyExact)), shape);
    }

    private static Run sparse(Object matrix, boolean floats) {
        Cells cells = new Cells(floats, rows(matrix), columns(matrix));
        ((Iterator<?>) call(matrix, "createCoordinateIterator"))
                .forEachRemaining(cell ->
                        cells.put((Integer) field(cell, "row"), (Integer) field(cell, "col"), field(cell, "value")));
        return cells.toRun();
    }

    private static int rows(Object matrix) {
        return callInt(matrix, "getNumRows");
    }

    private static int columns(Object matrix) {
        return callInt(matrix, "getNumCols");
    }
}
