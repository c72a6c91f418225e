package dev.floatproof.compare.graph;

import dev.floatproof.compare.PathRules;
import dev.floatproof.compare.mismatch.Criterion;
import dev.floatproof.compare.mismatch.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What applies at one place.
 *
 * @param criterion how numbers are judged here; null if the place is ignored
 * @param pending the rules whose paths go on below this place
 * @param depth how many steps of those paths have matched
 */
record Scope(@Nullable Criterion criterion, List<PathRules.Rule> pending, int depth) {
    private static final int[] NO_INDEXES = {};

    /** Returns the scope one step down, and passes on each rule whose path ends there. */
    Scope enter(Place child, Consumer<PathRules.Rule> matched) {
        if (pending.isEmpty()) {
            return this;
        }

        List<PathRules.Rule> deeper = new ArrayList<>();
        PathRules.Rule winner = null;
        for (PathRules.Rule rule : pending) {
            if (!rule.steps().get(depth).map(child::isNamed).orElse(true)) {
                continue;
            }
            if (rule.steps().size() > depth + 1) {
                deeper.add(rule);
            } else {
                matched.accept(rule);
                winner = winner == null || stars(rule) <= stars(winner) ? rule : winner;
            }
        }
        Criterion next = winner == null
                ? criterion
                : winner.tolerance().<Criterion>map(Criterion.Within::new).orElse(null);
        return new Scope(next, deeper, deeper.isEmpty() ? 0 : depth + 1);
    }

    /** Returns this scope for elements in no order, which only a star can name. */
    Scope unordered() {
        return pending.isEmpty()
                ? this
                : new Scope(
                        criterion,
                        pending.stream()
                                .filter(rule -> rule.steps().get(depth).isEmpty())
                                .toList(),
                        depth);
    }

    /** Returns the indexes below a size that a path names one step down, in order. */
    int[] namedIndexes(int size) {
        return pending.isEmpty()
                ? NO_INDEXES
                : pending.stream()
                        .flatMap(rule -> rule.steps().get(depth).stream())
                        .filter(Scope::isIndex)
                        .mapToLong(Long::parseLong)
                        .filter(index -> index < size)
                        .mapToInt(index -> (int) index)
                        .sorted()
                        .distinct()
                        .toArray();
    }

    /** Whether nothing here or below is compared. */
    boolean isIgnored() {
        return criterion == null && pending.isEmpty();
    }

    private static long stars(PathRules.Rule rule) {
        return rule.steps().stream().filter(Optional::isEmpty).count();
    }

    private static boolean isIndex(String step) {
        return !step.isEmpty() && step.length() <= 10 && step.chars().allMatch(c -> c >= '0' && c <= '9');
    }
}
