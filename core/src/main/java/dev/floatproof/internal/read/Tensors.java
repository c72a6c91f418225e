package dev.floatproof.internal.read;

import dev.floatproof.internal.TensorCells;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import java.util.Arrays;
import java.util.List;

/** Reads a tensor as a run of floats, or as nested sequences of its other cells. */
final class Tensors {
    private Tensors() {}

    static Object read(TensorCells tensor) {
        int[] shape = new int[tensor.shape().size()];
        Arrays.setAll(shape, tensor.shape()::get);
        Numbers floats = tensor.floats();
        if (floats != null) {
            return shape.length == 0 ? floats.boxed(0) : Run.dense(floats, shape);
        }
        // Only a run keeps the lengths that follow an empty axis.
        return tensor.others().isEmpty()
                ? Run.dense(Numbers.of(new double[0]), shape)
                : nest(tensor.others(), shape, 0);
    }

    private static Object nest(List<?> cells, int[] shape, int axis) {
        if (axis >= shape.length - 1) {
            return axis == shape.length ? cells.getFirst() : new Node.Sequence(cells);
        }
        int stride = cells.size() / shape[axis];
        return Node.Sequence.of(
                shape[axis], row -> nest(cells.subList(row * stride, (row + 1) * stride), shape, axis + 1));
    }
}
