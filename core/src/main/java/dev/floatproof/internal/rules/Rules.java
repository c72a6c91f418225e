package dev.floatproof.internal.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * Path rules and views, each in the order given.
 *
 * @param <T> the type of a tolerance, which lies above this package
 */
public record Rules<T>(List<PathRule<T>> paths, List<View<?>> views) {
    /** Returns these rules followed by others. */
    public Rules<T> and(Rules<T> later) {
        return new Rules<>(joined(paths, later.paths), joined(views, later.views));
    }

    private static <E> List<E> joined(List<E> first, List<E> second) {
        List<E> all = new ArrayList<>(first);
        all.addAll(second);
        return List.copyOf(all);
    }
}
