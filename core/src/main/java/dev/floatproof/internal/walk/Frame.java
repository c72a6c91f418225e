package dev.floatproof.internal.walk;

import dev.floatproof.internal.read.Reader;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Work left to do at one level of a walk. Frames stand in for recursion, so depth is bounded only by the heap. */
interface Frame {
    /** Past this depth under a user's views, one of them must be making new objects without end. */
    int MAX_VIEWED_DEPTH = 1_000_000;

    /** Does one step, and returns false when none is left. */
    boolean advance();

    /** Does one step for each item. */
    static <T extends @Nullable Object> Frame over(Iterator<T> items, Consumer<T> step) {
        return () -> {
            if (!items.hasNext()) {
                return false;
            }
            step.accept(items.next());
            return true;
        };
    }

    /** Does one step of the innermost frame. */
    static void advanceTop(Deque<Frame> frames, Reader reader) {
        if (frames.size() > MAX_VIEWED_DEPTH && reader.hasViews()) {
            throw new IllegalArgumentException(
                    "the structure has no end: a view must not return a new object of its own type inside its result");
        }
        if (!frames.element().advance()) {
            frames.pop();
        }
    }
}
