package dev.floatproof.internal.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What applies under a path.
 *
 * @param tolerance null if the path is ignored
 * @param <T> the type of a tolerance, which lies above this package
 */
public record PathRule<T>(
        String path, List<PathStep> steps, @Nullable T tolerance) {
    /** Returns how many steps are no wildcards, which ranks rules that end at one place. */
    public long namedSteps() {
        return steps.stream().filter(step -> step.name() != null).count();
    }

    /** Returns whether it is no error for the path to meet nothing. */
    public boolean isOptional() {
        return tolerance == null && steps.stream().anyMatch(PathStep::repeats);
    }
}
