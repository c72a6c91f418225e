package dev.floatproof.internal.walk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Line;
import dev.floatproof.internal.node.NamedValues;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.node.Text;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.rules.PathRule;
import dev.floatproof.internal.scan.Scanner;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One comparison of two structures: it visits them side by side and tallies what differs. */
public final class Walk {
    final Tally tally = new Tally();
    final Trials trials;
    final Budget budget = new Budget();
    final Reader actualReader;
    final Reader expectedReader;

    private final Deque<Frame> frames = new ArrayDeque<>();
    private final NumberComparer numbers;
    private final boolean gathers;
    private boolean takesShortcuts;

    /** Prepares a walk. With a sink, the floats that no path rule covers go there unjudged. */
    public Walk(Reader actualReader, Reader expectedReader, @Nullable PairSink sink) {
        this.actualReader = actualReader;
        this.expectedReader = expectedReader;
        gathers = sink != null;
        takesShortcuts = !gathers && actualReader.isPlain() && expectedReader.isPlain();
        trials = new Trials(gathers);
        numbers = new NumberComparer(tally, trials, sink);
    }

    /** Makes this walk flip the sign of each expected number that is or meets a float, outside the keys of maps. */
    public Walk negatingExpected() {
        takesShortcuts = false;
        numbers.negates = true;
        return this;
    }

    boolean negates() {
        return numbers.negates;
    }

    /** Returns what differs, or null. With {@code anyOrder}, the outermost elements may come in any order. */
    public @Nullable BulkMismatch compare(
            Object actual, Object expected, Criterion criterion, List<PathRule<Tolerance>> rules, boolean anyOrder) {
        Scope scope = Scope.root(criterion, rules);
        visit(actual, expected, Place.ROOT, scope, anyOrder);
        while (!frames.isEmpty()) {
            while (trials.hasFailed() && !(frames.peek() instanceof Pairing pairing && pairing.isWaiting())) {
                frames.pop();
            }
            Frame.advanceTop(frames, actualReader);
        }
        BulkMismatch result = tally.result();
        // A difference in shape may be what hides a path, and is then the better thing to report.
        if (result == null || result.differenceCount() == 0) {
            scope.usage().requireAllMet();
        }
        return result;
    }

    /** Returns how many pairs of numbers, each with a float in it, have been compared. */
    public long compared() {
        return tally.compared();
    }

    /** Takes close floats, short arrays, equal strings and equal longs without making a place for them, since there may be millions. */
    boolean passesAtOnce(@Nullable Object actual, @Nullable Object expected, Scope scope) {
        Criterion criterion = scope.criterion();
        if (!takesShortcuts || criterion == null || !scope.pending().isEmpty()) {
            return false;
        }
        int passed = Scanner.countIfShortAndClose(actual, expected, criterion);
        tally.addCompared(passed);
        return passed > 0 || ((actual instanceof String || actual instanceof Long) && actual.equals(expected));
    }

    /** Like {@link #passesAtOnce} for the elements from an index on, and returns the index at which it stopped. */
    int skipClose(List<?> actual, List<?> expected, int from, Scope scope) {
        Criterion criterion = scope.criterion();
        return takesShortcuts && criterion != null && scope.pending().isEmpty()
                ? numbers.skipClose(actual, expected, from, criterion)
                : from;
    }

    void visit(@Nullable Object actual, @Nullable Object expected, Place place, Scope scope) {
        visit(actual, expected, place, scope, false);
    }

    void differInKey(Place place, @Nullable Object value, boolean isActual) {
        Supplier<String> present = () -> Outlines.of(value, isActual ? actualReader : expectedReader);
        Supplier<String> absent = () -> "no such key";
        differ(place, isActual ? absent : present, isActual ? present : absent);
    }

    void differ(Place place, Supplier<String> expected, Supplier<String> actual) {
        if (!trials.failCurrent()) {
            tally.addDifference(
                    () -> new BulkMismatch.Difference(place, expected.get(), actual.get(), false, List.of()));
        }
    }

    private void visit(@Nullable Object actual, @Nullable Object expected, Place place, Scope scope, boolean anyOrder) {
        if (scope.isIgnored()) {
            return;
        }
        if (actual != null && expected != null && !(actualReader.isFlat(actual) && expectedReader.isFlat(expected))) {
            Visit visit = new Visit(actual, expected, scope);
            if (!trials.assumeEqual(visit)) {
                return;
            }
            frames.push(visit);
        }
        Node first = actualReader.read(actual);
        Node second = expectedReader.read(expected);
        if (first instanceof Node.Unreadable || second instanceof Node.Unreadable) {
            if (place.isInKey() && Objects.equals(actual, expected)) {
                return;
            }
            first = actualReader.read(actual, place);
            second = expectedReader.read(expected, place);
        }
        if (gathers || trials.isActive() || anyOrder || first instanceof Node.Bag) {
            budget.read(actual, first, place);
        }
        if (!compareNodes(first, second, place, scope, anyOrder) && !trials.failCurrent()) {
            Object shown = second instanceof Node.Scalar scalar && numbers.negatesAt(place)
                    ? Scalars.negated(expected instanceof Integer ? expected : scalar.number())
                    : expected;
            tally.addDifference(() -> Outlines.difference(actual, actualReader, shown, expectedReader, place, scope));
        }
    }

    /** Returns false if the two differ as wholes. What differs inside them is recorded where it is found. */
    private boolean compareNodes(Node actual, Node expected, Place place, Scope scope, boolean anyOrder) {
        if (actual instanceof Node.Extended || expected instanceof Node.Extended) {
            return compareExtended(actual, expected, place, scope, anyOrder);
        }

        if (actual instanceof Line first && expected instanceof Line second) {
            frames.push(TextFrames.ofNumbers(this, first, second, place, scope));
            return true;
        }
        if (!anyOrder && actual instanceof Text first && expected instanceof Text second) {
            frames.push(TextFrames.ofLines(this, first, second, place, scope));
            return true;
        }
        return compareParts(
                shapedLike(actual, expected, expectedReader),
                shapedLike(expected, actual, actualReader),
                place,
                scope,
                anyOrder);
    }

    /** A text or a table's row meets an array or a list as its cells. */
    private static Node shapedLike(Node node, Node other, Reader othersReader) {
        if (!(node instanceof Text text)) {
            return NamedValues.meeting(node, other);
        }
        Collection<?> elements = other instanceof Text ? null : other.elements();
        return elements == null
                ? node
                : text.cells(!elements.isEmpty()
                        && othersReader.read(elements.iterator().next()).elements() != null);
    }

    private boolean compareParts(Node actual, Node expected, Place place, Scope scope, boolean anyOrder) {
        if (actual instanceof Node.Entries first && expected instanceof Node.Entries second) {
            noteIfEmpty(first.map().size(), scope);
            frames.push(ChildFrames.ofEntries(this, first.map(), second.map(), place, scope));
            return true;
        }
        if (!anyOrder && actual instanceof Run first && expected instanceof Run second) {
            return compareRuns(first, second, place, scope);
        }
        Collection<?> firstElements = actual.elements();
        Collection<?> secondElements = expected.elements();
        if (firstElements != null && secondElements != null) {
            if (anyOrder || (actual instanceof Node.Bag && expected instanceof Node.Bag)) {
                compareBags(actual, firstElements, expected, secondElements, place, scope);
            } else if (actual instanceof Node.Bag || expected instanceof Node.Bag) {
                return false;
            } else {
                compareSequences(firstElements, secondElements, place, scope);
            }
            return true;
        }
        if (anyOrder && actual.getClass() == expected.getClass()) {
            throw new IllegalArgumentException(
                    "any order needs an array or a collection, not " + Outlines.of(actual, actualReader));
        }
        if (actual instanceof Node.Fields first
                && expected instanceof Node.Fields second
                && first.kind().equals(second.kind())) {
            frames.push(ChildFrames.ofMembers(this, first, second, null, place, scope));
            return true;
        }
        return compareLeaves(actual, expected, place, scope);
    }

    private boolean compareLeaves(Node actual, Node expected, Place place, Scope scope) {
        Criterion criterion = scope.criterion();
        if (actual instanceof Node.Scalar first && expected instanceof Node.Scalar second) {
            return criterion == null || numbers.compareScalars(first, second, place, scope, criterion);
        }
        if (actual instanceof Node.Value first && expected instanceof Node.Value second) {
            if (first.isAbsent()) {
                scope.meetNothing();
            }
            return criterion == null || (first.equals(second) && second.equals(first));
        }
        return false;
    }

    /** A class with fields of its own matches only itself. */
    private boolean compareExtended(Node actual, Node expected, Place place, Scope scope, boolean anyOrder) {
        if (actual instanceof Node.Extended first
                && expected instanceof Node.Extended second
                && first.added().kind().equals(second.added().kind())) {
            frames.push(ChildFrames.ofMembers(
                    this, first.added(), second.added(), first.added().owner().getClass(), place, scope));
        } else if (Outlines.declaresFields(actual) || Outlines.declaresFields(expected)) {
            return false;
        }
        visit(contentOf(actual), contentOf(expected), place, scope, anyOrder);
        return true;
    }

    private static Object contentOf(Node node) {
        return node instanceof Node.Extended extended ? extended.content() : node;
    }

    private boolean compareRuns(Run actual, Run expected, Place place, Scope scope) {
        if (scope.criterion() instanceof Criterion.SameBits
                && actual.numbers().format() != expected.numbers().format()) {
            return false;
        }
        if (!Arrays.equals(actual.shape(), expected.shape())) {
            differ(place, () -> Outlines.shapeOf(expected), () -> Outlines.shapeOf(actual));
        } else if (actual.isSparse() == expected.isSparse()) {
            numbers.compareRuns(actual, expected, place, scope);
        } else if (actual.shape().length == 1) {
            numbers.compareRuns(Run.of(actual.vector()), Run.of(expected.vector()), place, scope);
        } else {
            // One row of the sparse side is filled out at a time.
            compareSequences(actual.elements(), expected.elements(), place, scope);
        }
        return true;
    }

    private void compareSequences(Collection<?> actual, Collection<?> expected, Place place, Scope scope) {
        if (haveSameSize(actual, expected, "length", place, scope)) {
            frames.push(ChildFrames.ofElements(this, actual, expected, place, scope));
        }
    }

    private void compareBags(
            Node actual, Collection<?> first, Node expected, Collection<?> second, Place place, Scope outer) {
        if (!haveSameSize(first, second, "size", place, outer) || first.isEmpty()) {
            return;
        }
        Scope scope = outer.enter(null);
        Criterion criterion = scope.criterion();
        Numbers firstNumbers = criterion instanceof Criterion.SameBits ? null : actualReader.vectorOf(actual);
        Numbers secondNumbers = firstNumbers == null ? null : expectedReader.vectorOf(expected);
        if (criterion == null
                || firstNumbers == null
                || secondNumbers == null
                || !numbers.compareInAnyOrder(firstNumbers, secondNumbers, place, scope, criterion)) {
            frames.push(new Pairing(this, first, second, place, scope));
        }
    }

    private boolean haveSameSize(
            Collection<?> actual, Collection<?> expected, String measure, Place place, Scope scope) {
        int size = actual.size();
        int wanted = expected.size();
        noteIfEmpty(size, scope);
        if (size != wanted) {
            differ(place, () -> measure + " " + wanted, () -> measure + " " + size);
        }
        return size == wanted;
    }

    private static void noteIfEmpty(int size, Scope scope) {
        if (size == 0) {
            scope.meetNothing();
        }
    }
}
