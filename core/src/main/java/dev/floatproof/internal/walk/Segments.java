package dev.floatproof.internal.walk;

import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Run;

/** Cuts a run into the ranges of cells that no path tells apart, so that each can be scanned at full speed. */
final class Segments {
    interface Action {
        /** Takes the cells from {@code from} up to {@code to}, which are not ignored. */
        void accept(long from, long to, Scope scope, Criterion criterion);
    }

    private final int[] shape;
    private final Action action;

    private Segments(int[] shape, Action action) {
        this.shape = shape;
        this.action = action;
    }

    static void forEach(Run run, Scope scope, Action action) {
        new Segments(run.shape(), action).cut(0, 0, run.cellCount(), scope);
    }

    private void cut(int axis, long start, long cells, Scope scope) {
        if (axis == shape.length || scope.pending().isEmpty()) {
            if (scope.criterion() != null) {
                action.accept(start, start + cells, scope, scope.criterion());
            }
        } else if (shape[axis] == 0) {
            scope.meetNothing();
        } else {
            long stride = cells / shape[axis];
            int from = 0;
            for (int named : scope.namedIndexes(shape[axis])) {
                cutRows(axis, start, stride, from, named, scope);
                cutRows(axis, start, stride, named, named + 1, scope);
                from = named + 1;
            }
            cutRows(axis, start, stride, from, shape[axis], scope);
        }
    }

    private void cutRows(int axis, long start, long stride, int from, int to, Scope outer) {
        if (from < to) {
            Scope scope = outer.enter(Place.ROOT.index(from));
            // Rows that no path cuts further lie end to end, and go as one.
            int together = axis + 1 < shape.length && scope.namesAnIndex() ? 1 : to - from;
            for (int row = from; row < to; row += together) {
                cut(axis + 1, start + row * stride, together * stride, scope);
            }
        }
    }
}
