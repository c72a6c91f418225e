package dev.floatproof.compare.graph;

import dev.floatproof.compare.PathRules;
import dev.floatproof.compare.bulk.Tally;
import dev.floatproof.compare.exact.Buffers;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.compare.mismatch.BulkMismatch;
import dev.floatproof.compare.mismatch.Criterion;
import dev.floatproof.compare.mismatch.Excerpts;
import dev.floatproof.compare.mismatch.Place;
import java.nio.Buffer;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One comparison of two structures: it visits them side by side and tallies what differs. */
public final class Walk {
    private final Tally tally = new Tally();

    private final Deque<Frame> frames = new ArrayDeque<>();
    private final Trials trials = new Trials();
    private final Judge judge = new Judge(tally, trials);
    private final Set<PathRules.Rule> matched = Collections.newSetFromMap(new IdentityHashMap<>(1));
    private final KnownStores stores = new KnownStores();
    private final boolean shapeOnly;

    private Walk(boolean shapeOnly) {
        this.shapeOnly = shapeOnly;
    }

    /** Returns what differs, or null. With {@code anyOrder}, the outermost elements may come in any order. */
    public static @Nullable BulkMismatch compare(
            Object actual, Object expected, Criterion criterion, PathRules paths, boolean anyOrder) {
        Walk walk = new Walk(false);
        BulkMismatch result = walk.run(actual, expected, new Scope(criterion, paths.rules(), 0), anyOrder);
        // A difference in shape may be what hides a path, and is then the better thing to report.
        if (result == null || result.differenceCount() == 0) {
            for (PathRules.Rule rule : paths.rules()) {
                if (!walk.matched.contains(rule)) {
                    throw new IllegalArgumentException("the path \"" + rule.path()
                            + "\" matches nothing; paths start at the compared object, like bodies[*].position");
                }
            }
        }
        return result;
    }

    /** Returns the lengths and kinds that differ between two arrays of any depth, or null. */
    public static @Nullable BulkMismatch compareShapes(Object actual, Object expected) {
        return new Walk(true).run(actual, expected, new Scope(new Criterion.Equal(), List.of(), 0), false);
    }

    private @Nullable BulkMismatch run(Object actual, Object expected, Scope scope, boolean anyOrder) {
        visit(actual, expected, Place.ROOT, scope, anyOrder);
        while (!frames.isEmpty()) {
            if (trials.hasFailed()) {
                while (!(frames.peek() instanceof Pairing pairing && pairing.isWaiting())) {
                    frames.pop();
                }
            }
            if (!frames.element().advance()) {
                frames.pop();
            }
        }
        return tally.result();
    }

    void visitChild(@Nullable Object actual, @Nullable Object expected, Place child, Scope parent) {
        visit(actual, expected, child, enter(parent, child), false);
    }

    /** A path that names a skipped child has still matched. */
    void skipChild(Place child, Scope parent) {
        enter(parent, child);
    }

    KnownStores stores() {
        return stores;
    }

    Judge judge() {
        return judge;
    }

    void differInChild(Place child, Scope parent, Supplier<String> expected, Supplier<String> actual) {
        if (!enter(parent, child).isIgnored()) {
            judge.differ(child, expected, actual);
        }
    }

    private Scope enter(Scope parent, Place child) {
        return parent.pending().isEmpty() ? parent : parent.enter(child, matched::add);
    }

    private void visit(@Nullable Object actual, @Nullable Object expected, Place place, Scope scope, boolean anyOrder) {
        if (scope.isIgnored() || (actual == null && expected == null)) {
            return;
        }
        if (actual == null || expected == null) {
            judge.differ(place, actual, expected);
            return;
        }
        Layout layout = readable(actual, place);
        Layout other = readable(expected, place);
        if (anyOrder && hasElements(layout) && hasElements(other)) {
            visitBag(actual, expected, place, scope);
            visitExtras(actual, expected, layout, other, place, scope);
        } else if (!layout.kind().equals(other.kind())) {
            judge.differ(place, actual, expected);
        } else if (anyOrder && layout.shape() != Layout.Shape.MAP) {
            throw new IllegalArgumentException(
                    "any order needs an array or a collection, not " + Excerpts.kindOf(actual));
        } else {
            visitAlike(actual, expected, layout, place, scope);
        }
    }

    private void visitExtras(Object actual, Object expected, Layout layout, Layout other, Place place, Scope scope) {
        if (layout.kind().equals(other.kind())) {
            visitMembers(actual, expected, layout, place, scope);
        } else if (layout.isMoreThanElements() || other.isMoreThanElements()) {
            judge.differ(place, actual, expected);
        }
    }

    /** Collections of different classes have only their elements in common. */
    private void visitMembers(Object actual, Object expected, Layout layout, Place place, Scope scope) {
        if (!layout.members().isEmpty()
                && (layout.shape() == Layout.Shape.OBJECT || actual.getClass() == expected.getClass())) {
            frames.push(Frame.ofMembers(this, actual, expected, layout.members(), place, scope));
        }
    }

    private void visitAlike(Object actual, Object expected, Layout layout, Place place, Scope scope) {
        switch (layout.shape()) {
            case NUMBER -> {
                if (scope.criterion() != null) {
                    judge.compareNumber(actual, expected, place, scope.criterion());
                }
            }
            case NUMBERS -> visitNumbers(actual, expected, place, scope);
            case VALUE -> {
                if (scope.criterion() != null && !(actual.equals(expected) && expected.equals(actual))) {
                    judge.differ(place, actual, expected);
                }
            }
            default -> {
                if (trials.assumeEqual(new Visit(actual, expected, scope))) {
                    visitMembers(actual, expected, layout, place, scope);
                    visitContent(actual, expected, layout.shape(), place, scope);
                }
            }
        }
    }

    private void visitContent(Object actual, Object expected, Layout.Shape shape, Place place, Scope scope) {
        switch (shape) {
            case SEQUENCE -> visitSequence(actual, expected, place, scope);
            case BAG -> visitBag(actual, expected, place, scope);
            case MAP -> frames.push(Frame.ofEntries(this, (Map<?, ?>) actual, (Map<?, ?>) expected, place, scope));
            case OPTIONAL -> visitOptional(actual, expected, place, scope);
            default -> {}
        }
    }

    private void visitOptional(Object actual, Object expected, Place place, Scope scope) {
        Object first = Layout.content(actual);
        Object second = Layout.content(expected);
        if (first != null && second != null) {
            frames.push(Frame.once(() -> visit(first, second, place, scope, false)));
        } else if (first != null || second != null) {
            judge.differ(place, actual, expected);
        }
    }

    private void visitNumbers(Object actualRun, Object expectedRun, Place place, Scope scope) {
        Numbers actual = Numbers.of(actualRun, "actual");
        Numbers expected = Numbers.of(expectedRun, "expected");
        if (scope.criterion() instanceof Criterion.SameBits && actual.format() != expected.format()) {
            judge.differ(place, actualRun, expectedRun);
        } else if (judge.haveSameSize(actual.size(), expected.size(), "length", place) && !shapeOnly) {
            int from = 0;
            for (int named : scope.namedIndexes(actual.size())) {
                visitAlikeNumbers(actual, expected, from, named, place, scope);
                visitAlikeNumbers(actual, expected, named, named + 1, place, scope);
                from = named + 1;
            }
            visitAlikeNumbers(actual, expected, from, actual.size(), place, scope);
        }
    }

    /** Visits a range of indexes that no path tells apart. */
    private void visitAlikeNumbers(Numbers actual, Numbers expected, int from, int to, Place place, Scope scope) {
        Criterion criterion = from < to ? enter(scope, place.at(from)).criterion() : null;
        if (criterion != null) {
            judge.compareRuns(actual, expected, from, to, place, criterion);
        }
    }

    private void visitSequence(Object actual, Object expected, Place place, Scope scope) {
        boolean integers = actual.getClass().isArray() && !(actual instanceof Object[]);
        if (integers && scope.pending().isEmpty() && Objects.deepEquals(actual, expected)) {
            return;
        }
        Collection<?> first = Layout.elements(actual);
        Collection<?> second = Layout.elements(expected);
        if (judge.haveSameSize(first.size(), second.size(), "length", place)) {
            frames.push(Frame.ofElements(this, first.iterator(), second.iterator(), place, scope));
        }
    }

    private void visitBag(Object actual, Object expected, Place place, Scope ordered) {
        Scope scope = ordered.unordered();
        if (!judge.haveSameSize(
                Layout.elements(actual).size(), Layout.elements(expected).size(), "size", place)) {
            return;
        }
        Criterion general = scope.criterion();
        Numbers first = flat(actual);
        Numbers second = flat(expected);
        if (first == null
                || second == null
                || general == null
                || general instanceof Criterion.SameBits
                || !scope.pending().isEmpty()) {
            frames.push(
                    new Pairing(this, trials, tally, Layout.elements(actual), Layout.elements(expected), place, scope));
        } else {
            judge.compareInAnyOrder(first, second, place, general);
        }
    }

    private static boolean hasElements(Layout layout) {
        return layout.shape() == Layout.Shape.NUMBERS
                || layout.shape() == Layout.Shape.SEQUENCE
                || layout.shape() == Layout.Shape.BAG;
    }

    private static @Nullable Numbers flat(Object container) {
        return Layout.of(container).shape() == Layout.Shape.NUMBERS
                ? Numbers.viewOf(container)
                : Numbers.unbox(Layout.elements(container));
    }

    private static Layout readable(Object object, Place place) {
        Layout layout = Layout.of(object instanceof Buffer buffer ? Buffers.requireFlipped(buffer) : object);
        if (layout.shape() == Layout.Shape.UNREADABLE) {
            throw new IllegalArgumentException(
                    "cannot read the " + object.getClass().getName() + " at " + place
                            + ": it has fields that its module does not open; ignore that path, or compare what its methods return");
        }
        return layout;
    }
}
