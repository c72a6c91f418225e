package dev.floatproof.internal.walk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.rules.PathRule;
import dev.floatproof.internal.rules.PathStep;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * What applies at one place.
 *
 * @param criterion how numbers are judged here; null if the place is ignored
 * @param isRuled whether a path rule gave that criterion
 * @param pending the rules whose paths may go on below this place
 * @param usage shared by all the scopes of one check
 */
record Scope(@Nullable Criterion criterion, boolean isRuled, List<Progress> pending, Usage usage) {
    private static final int[] NO_INDEXES = {};

    /** A rule, and how many steps of its path have matched. */
    record Progress(PathRule<Tolerance> rule, int matched) {
        List<PathStep> rest() {
            return rule.steps().subList(matched, rule.steps().size());
        }
    }

    /** The rules that are not yet known to be spelt right. */
    static final class Usage {
        private final List<PathRule<Tolerance>> unmet = new ArrayList<>(0);

        void requireAllMet() {
            if (!unmet.isEmpty()) {
                throw new IllegalArgumentException(
                        "the path \"" + unmet.getFirst().path()
                                + "\" matches nothing; paths start at the compared object, like bodies[*].position");
            }
        }
    }

    static Scope root(Criterion general, List<PathRule<Tolerance>> rules) {
        Usage usage = new Usage();
        List<Progress> pending = new ArrayList<>(0);
        Tolerance everywhere = null;
        for (PathRule<Tolerance> rule : rules) {
            if (rule.steps().isEmpty()) {
                everywhere = rule.tolerance();
            } else {
                pending.add(new Progress(rule, 0));
                usage.unmet.addAll(rule.isOptional() ? List.of() : List.of(rule));
            }
        }
        return new Scope(
                everywhere == null ? general : new Criterion.Within(everywhere), everywhere != null, pending, usage);
    }

    /** Returns the scope one step down. A null child is an element in no order, which only a wildcard can name. */
    Scope enter(@Nullable Place child) {
        if (pending.isEmpty()) {
            return this;
        }
        List<Progress> waiting = new ArrayList<>(pending.size());
        List<Progress> deeper = new ArrayList<>(pending.size());
        PathRule<Tolerance> winner = null;
        for (Progress progress : pending) {
            PathRule<Tolerance> rule = progress.rule;
            int next = progress.matched;
            for (; rule.steps().get(next).repeats(); next++) {
                waiting.add(new Progress(rule, next));
                addOnce(deeper, new Progress(rule, next));
            }
            String name = rule.steps().get(next).name();
            if (name != null && (child == null || !child.isNamed(name))) {
                continue;
            }
            if (next + 1 < rule.steps().size()) {
                addOnce(deeper, new Progress(rule, next + 1));
            } else {
                usage.unmet.remove(rule);
                winner = winner == null || rule.namedSteps() >= winner.namedSteps() ? rule : winner;
            }
        }
        if (winner == null) {
            return deeper.equals(pending) ? this : below(criterion, isRuled, deeper);
        }
        if (winner.tolerance() != null) {
            return below(new Criterion.Within(winner.tolerance()), true, deeper);
        }
        // A ** does not reach into what is ignored.
        deeper.removeIf(progress -> progress.rule.tolerance() != null && waiting.contains(progress));
        return below(null, true, deeper);
    }

    /** Notes that there is nothing here to go into, so that no path is at fault for ending early. */
    void meetNothing() {
        for (Progress progress : pending) {
            usage.unmet.remove(progress.rule);
        }
    }

    /** Returns whether some path names an index here or below. */
    boolean namesAnIndex() {
        return indexesNamed().findAny().isPresent();
    }

    /** Returns, in order, all the indexes below a length that a path may name one step down. */
    int[] namedIndexes(int length) {
        return pending.isEmpty()
                ? NO_INDEXES
                : indexesNamed()
                        .filter(index -> index < length)
                        .mapToInt(index -> (int) index)
                        .sorted()
                        .distinct()
                        .toArray();
    }

    /** Whether nothing here or below is checked. */
    boolean isIgnored() {
        return criterion == null && pending.isEmpty();
    }

    private LongStream indexesNamed() {
        return pending.stream()
                .flatMap(progress -> progress.rest().stream())
                .mapToLong(PathStep::index)
                .filter(index -> index >= 0);
    }

    private Scope below(@Nullable Criterion next, boolean ruled, List<Progress> deeper) {
        Scope scope = new Scope(next, ruled, deeper, usage);
        if (next == null && deeper.stream().allMatch(progress -> progress.rule.tolerance() == null)) {
            scope.meetNothing();
            return new Scope(null, ruled, List.of(), usage);
        }
        return scope;
    }

    private static void addOnce(List<Progress> list, Progress progress) {
        if (!list.contains(progress)) {
            list.add(progress);
        }
    }
}
