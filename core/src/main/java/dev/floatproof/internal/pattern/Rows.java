package dev.floatproof.internal.pattern;

import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.read.Reader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A vector, a matrix or a deeper array, as its innermost vectors.
 *
 * @param shape the length of each axis; empty if the array is ragged
 */
record Rows(List<Numbers> runs, List<Integer> shape) {
    /** Deeper than any real array, and so the end of a list that holds itself. */
    static final int MAX_RANK = 8;

    /** Returns null unless the object is dense floats all the way down. */
    static @Nullable Rows of(@Nullable Object object, Reader reader) {
        List<Numbers> runs = new ArrayList<>();
        List<Integer> shape = collect(object, reader, 1, runs);
        return shape == null || runs.stream().allMatch(run -> run.size() == 0) ? null : new Rows(runs, shape);
    }

    /** Returns a number by its row-major position in an array that is not ragged. */
    double cell(long position) {
        int width = shape.getLast();
        return runs.get((int) (position / width)).get((int) (position % width));
    }

    /** Returns how far apart two neighbours on an axis lie. */
    long stride(int axis) {
        return shape.stream().skip(axis + 1L).mapToLong(Integer::longValue).reduce(1, (a, b) -> a * b);
    }

    private static @Nullable List<Integer> collect(
            @Nullable Object object, Reader reader, int depth, List<Numbers> runs) {
        Node node = reader.read(object);
        Collection<?> rows =
                (node instanceof Node.Bag || (node instanceof Run run && run.isSparse())) ? null : node.elements();
        if (rows == null || depth > MAX_RANK) {
            return null;
        }
        Numbers vector = reader.vectorOf(node);
        if (vector != null) {
            runs.add(vector);
            return List.of(vector.size());
        }
        List<Integer> common = null;
        for (Object row : rows) {
            List<Integer> below = collect(row, reader, depth + 1, runs);
            if (below == null) {
                return null;
            }
            common = (common == null || common.equals(below)) ? below : List.of();
        }
        return common == null || common.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(rows.size()), common.stream()).toList();
    }
}
