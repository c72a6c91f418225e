package dev.floatproof.internal.view;

import static dev.floatproof.internal.view.PublicApi.call;
import static dev.floatproof.internal.view.PublicApi.callInt;

import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.node.Node;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** ojAlgo's matrices, stores and arrays. */
final class OjAlgoViews {
    /** A larger matrix may wrap a sparse store without saying so, so it is read a row at a time. */
    private static final long MAX_COPIED = 1 << 22;

    private OjAlgoViews() {}

    static List<LibraryView> all() {
        String ojAlgo = Libraries.OJALGO;
        List<Member> parts = List.of(
                new Member("real", z -> call(z, "getReal")), new Member("imaginary", z -> call(z, "getImaginary")));
        return List.of(
                LibraryView.of(ojAlgo, "scalar.ComplexNumber", z -> new Node.Fields(z.getClass(), z, parts)),
                LibraryView.of(
                        ojAlgo, "matrix.BasicMatrix|matrix.store.MatrixStore|array.Array2D", OjAlgoViews::matrix),
                LibraryView.of(
                        ojAlgo,
                        "array.ArrayAnyD",
                        array -> anyRank(
                                array,
                                PublicApi.method(array, getterOf(array), long[].class),
                                (long[]) call(array, "shape"),
                                new long[0])),
                LibraryView.of(ojAlgo, "array.(BasicArray|Array1D|NumberList)", OjAlgoViews::vector));
    }

    private static Object matrix(Object matrix) {
        int rows = callInt(matrix, "countRows");
        int columns = callInt(matrix, "countColumns");
        Method get = PublicApi.method(matrix, getterOf(matrix), long.class, long.class);
        if (rows > 0 && columns > 0 && !Scalars.isScalar(PublicApi.get(get, matrix, 0L, 0L))) {
            return Node.Sequence.of(
                    rows, row -> Node.Sequence.of(columns, column -> PublicApi.get(get, matrix, row, column)));
        }
        boolean floats = holdsFloats(matrix);
        Cells cells = new Cells(floats, rows, columns);
        if (PublicApi.has(matrix.getClass(), "countNonzeros")) {
            for (Object cell : (Iterable<?>) call(matrix, "nonzeros")) {
                cells.put(callInt(cell, "row"), callInt(cell, "column"), call(cell, "doubleValue"));
            }
            return cells.toRun();
        }
        if ((long) rows * columns <= MAX_COPIED) {
            return Cells.matrix(floats, matrix, "doubleValue", rows, columns);
        }
        return Node.Sequence.of(
                rows, row -> Cells.dense(floats, column -> PublicApi.get(get, matrix, row, column), columns));
    }

    private static Object vector(Object array) {
        int size = callInt(array, "count");
        Method get = PublicApi.method(array, getterOf(array), long.class);
        if (size > 0 && !Scalars.isScalar(PublicApi.get(get, array, 0L))) {
            return Node.Sequence.of(size, index -> PublicApi.get(get, array, index));
        }
        if (!PublicApi.has(array.getClass(), "countNonzeros")) {
            return Cells.dense(holdsFloats(array), index -> PublicApi.get(get, array, index), size);
        }
        Cells cells = new Cells(holdsFloats(array), size);
        for (Object cell : (Iterable<?>) call(array, "nonzeros")) {
            cells.put(callInt(cell, "index"), 0, call(cell, "doubleValue"));
        }
        return cells.toRun();
    }

    private static Object anyRank(Object array, Method get, long[] shape, long[] indexes) {
        if (indexes.length == shape.length) {
            return PublicApi.get(get, array, (Object) indexes);
        }
        return Node.Sequence.of(
                Math.toIntExact(shape[indexes.length]),
                index -> anyRank(
                        array,
                        get,
                        shape,
                        LongStream.concat(Arrays.stream(indexes), LongStream.of(index))
                                .toArray()));
    }

    /** ojAlgo's own getter makes a double of a float and of an integer too. */
    private static String getterOf(Object structure) {
        String type = mathTypeOf(structure);
        return type.endsWith("R032") ? "floatValue" : type.startsWith("Z") ? "longValue" : "get";
    }

    private static boolean holdsFloats(Object structure) {
        return mathTypeOf(structure).endsWith("R032");
    }

    private static String mathTypeOf(Object structure) {
        Object typed = PublicApi.has(structure.getClass(), "physical") ? call(structure, "physical") : structure;
        if (PublicApi.has(typed.getClass(), "getMathType")) {
            return call(typed, "getMathType").toString();
        }
        // The wrappers of arrays have no public way to tell.
        for (Field field : structure.getClass().getDeclaredFields()) {
            if (field.getName().matches("my(Delegate|Storage)") && PublicApi.has(field.getType(), "getMathType")) {
                return mathTypeOf(PublicApi.hiddenField(structure, field.getName()));
            }
        }
        return structure.getClass().getSimpleName();
    }
}
