package dev.floatproof.internal.pattern;

import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.read.Reader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A vector, a matrix or a deeper array, as its innermost vectors.
 *
 * @param rank how many indexes lead to the first number
 */
record Rows(List<Numbers> runs, int rank) {
    /** Deeper than any real array, and so the end of a list that holds itself. */
    private static final int MAX_RANK = 8;

    /** Returns null unless the object is dense floats all the way down. */
    static @Nullable Rows of(Object object, Reader reader) {
        List<Numbers> runs = new ArrayList<>();
        int rank = collect(object, reader, 1, runs);
        return rank == 0 || runs.stream().allMatch(run -> run.size() == 0) ? null : new Rows(runs, rank);
    }

    private static int collect(@Nullable Object object, Reader reader, int depth, List<Numbers> runs) {
        Node node = reader.read(object);
        Collection<?> rows =
                node instanceof Node.Bag || (node instanceof Run run && run.isSparse()) ? null : node.elements();
        Numbers vector = rows == null ? null : reader.vectorOf(node);
        if (vector != null) {
            runs.add(vector);
            return depth;
        }
        int rank = 0;
        for (Object row : rows == null || depth == MAX_RANK ? List.of() : rows) {
            int below = collect(row, reader, depth + 1, runs);
            if (below == 0 || (rank != 0 && below != rank)) {
                return 0;
            }
            rank = below;
        }
        return rank;
    }
}
