package dev.floatproof.internal.view;

import static dev.floatproof.internal.view.PublicApi.call;
import static dev.floatproof.internal.view.PublicApi.callInt;

import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.node.Run;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;

/** The vectors and matrices of Commons Math, and of its fork Hipparchus. */
final class CommonsMathViews {
    private CommonsMathViews() {}

    static List<LibraryView> all(String library) {
        return List.of(
                LibraryView.of(library, "linear.OpenMapRealMatrix", CommonsMathViews::openMap),
                LibraryView.of(library, "linear.DiagonalMatrix", CommonsMathViews::diagonal),
                LibraryView.of(
                        library,
                        "linear.(RealMatrix|(Array2DRow|Block)FieldMatrix)",
                        matrix -> call(matrix, "getData")),
                LibraryView.of(library, "linear.SparseRealVector", CommonsMathViews::sparseVector),
                LibraryView.of(library, "linear.(RealVector|ArrayFieldVector)", vector -> call(vector, "toArray")));
    }

    private static Run sparseVector(Object vector) {
        Cells cells = new Cells(false, callInt(vector, "getDimension"));
        ((Iterator<?>) call(vector, "sparseIterator"))
                .forEachRemaining(entry -> cells.put(callInt(entry, "getIndex"), 0, call(entry, "getValue")));
        return cells.toRun();
    }

    private static Run diagonal(Object matrix) {
        double[] values = (double[]) call(matrix, "getDataRef");
        long[] cells = LongStream.range(0, values.length)
                .map(i -> i * (values.length + 1L))
                .toArray();
        return Run.sparse(Numbers.of(values), cells, values.length, values.length);
    }

    private static Run openMap(Object matrix) {
        int columns = callInt(matrix, "getColumnDimension");
        Cells cells = new Cells(false, callInt(matrix, "getRowDimension"), columns);
        for (Object entry = call(entriesOf(matrix), "iterator"); PublicApi.is(entry, "hasNext"); ) {
            PublicApi.callNullable(entry, "advance");
            int key = callInt(entry, "key");
            cells.put(key / columns, key % columns, call(entry, "value"));
        }
        return cells.toRun();
    }

    /** No method lists the stored cells, but the serialized form, which is public API too, has their map. */
    private static Object entriesOf(Object matrix) {
        List<Object> parts = new ArrayList<>();
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(call(matrix, "copy"));
            }
            try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())) {
                {
                    enableResolveObject(true);
                }

                @Override
                protected Object resolveObject(Object part) {
                    parts.add(part);
                    return part;
                }
            }) {
                in.readObject();
            }
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalArgumentException(
                    "cannot read " + matrix.getClass().getName(), e);
        }
        return parts.stream()
                .filter(part -> PublicApi.has(part.getClass(), "iterator"))
                .findFirst()
                .orElseThrow();
    }
}
