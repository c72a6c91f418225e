package dev.floatproof.internal.view;

import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.node.Run;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Makes runs from the cells of a library's vector or matrix. */
final class Cells {
    private final boolean floats;
    private final int[] shape;
    private final SortedMap<Long, Number> stored = new TreeMap<>();

    /** Starts a sparse run. */
    Cells(boolean floats, int... shape) {
        this.floats = floats;
        this.shape = shape;
    }

    /** Returns a dense run, given the {@code Double} or {@code Float} in each cell. */
    static Run dense(boolean floats, IntFunction<Object> cell, int... shape) {
        return Run.dense(numbers(floats, Arrays.stream(shape).reduce(1, Math::multiplyExact), cell), shape);
    }

    /** Returns a dense run of rows and columns, given a method that takes the two as {@code int}s. */
    static Run matrix(boolean floats, Object matrix, String getter, int rows, int columns) {
        Method get = PublicApi.method(matrix, getter, int.class, int.class);
        return dense(floats, cell -> PublicApi.get(get, matrix, cell / columns, cell % columns), rows, columns);
    }

    void put(long row, long column, Object value) {
        if (stored.put(row * (shape.length == 1 ? 1 : shape[1]) + column, (Number) value) != null) {
            throw new IllegalArgumentException("a sparse matrix has two values at [" + row + "][" + column + "]");
        }
    }

    Run toRun() {
        Object[] values = stored.values().toArray();
        return Run.sparse(
                numbers(floats, values.length, index -> values[index]),
                stored.keySet().stream().mapToLong(Long::longValue).toArray(),
                shape);
    }

    private static Numbers numbers(boolean floats, int size, IntFunction<Object> cell) {
        if (!floats) {
            return Numbers.of(IntStream.range(0, size)
                    .mapToDouble(index -> ((Number) cell.apply(index)).doubleValue())
                    .toArray());
        }
        float[] all = new float[size];
        for (int index = 0; index < size; index++) {
            all[index] = ((Number) cell.apply(index)).floatValue();
        }
        return Numbers.of(all);
    }
}
