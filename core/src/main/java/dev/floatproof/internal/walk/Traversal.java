package dev.floatproof.internal.walk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Line;
import dev.floatproof.internal.node.NamedValues;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.rules.PathRule;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Goes through one structure, and shows each float in it to a visitor. */
public final class Traversal {
    /** What is told of the floats. */
    public interface Visitor {
        /** Takes one float. */
        void scalar(Object number, Place place);

        /** Takes the cells of a run from {@code from} up to {@code to}. */
        void cells(Run run, long from, long to, Place place);

        /** Takes an empty collection, or a null or an empty optional. */
        default void nothing(Place place, boolean isCollection) {}

        /** Takes a string. */
        default void text(String text, Place place) {}

        /** Returns whether to take another step. */
        default boolean wantsMore() {
            return true;
        }

        /** Returns whether to pass over what cannot be read, which is otherwise refused. */
        default boolean skipsUnreadable() {
            return false;
        }
    }

    private final Reader reader;
    private final Visitor visitor;
    private final Deque<Frame> frames = new ArrayDeque<>();
    private final Trials visited = new Trials(false);

    private Traversal(Reader reader, Visitor visitor) {
        this.reader = reader;
        this.visitor = visitor;
    }

    /** Visits the floats that no rule ignores, and returns what refuses a path that met nothing. */
    public static Runnable visit(
            @Nullable Object root, Reader reader, List<PathRule<Tolerance>> rules, Visitor visitor) {
        Traversal traversal = new Traversal(reader, visitor);
        Scope scope = Scope.root(new Criterion.Equal(), rules);
        traversal.visit(root, Place.ROOT, scope);
        while (!traversal.frames.isEmpty() && visitor.wantsMore()) {
            Frame.advanceTop(traversal.frames, reader);
        }
        return scope.usage()::requireAllMet;
    }

    private void visit(@Nullable Object object, Place place, Scope scope) {
        if (scope.isIgnored()) {
            return;
        }
        if (object != null && !reader.isFlat(object)) {
            Visit visit = new Visit(object, object, scope);
            if (!visited.assumeEqual(visit)) {
                return;
            }
            frames.push(visit);
        }
        Node node = reader.read(object);
        if (node instanceof Node.Unreadable && !visitor.skipsUnreadable()) {
            node = reader.read(object, place);
        }
        Collection<?> elements = node instanceof Run ? null : node.elements();
        if (node instanceof Node.Scalar scalar && scalar.isFloat() && scope.criterion() != null) {
            visitor.scalar(scalar.number(), place);
        } else if (node instanceof Node.Value value && value.isAbsent()) {
            meetNothing(place, scope, false);
        } else if (node instanceof Node.Value value
                && value.value() instanceof String text
                && scope.criterion() != null) {
            visitor.text(text, place);
        } else if (node instanceof Line line) {
            for (int index = 0; index < line.numbers().size(); index++) {
                Place child = line.placeOf(index, place);
                visit(line.numbers().get(index), child, scope.enter(child));
            }
        } else if (node instanceof Run run) {
            if (run.cellCount() == 0) {
                meetNothing(place, scope, true);
            }
            Segments.forEach(run, scope, (from, to, _, _) -> visitor.cells(run, from, to, place));
        } else if (elements != null) {
            visitElements(elements, !(node instanceof Node.Bag), place, scope);
        } else if (node instanceof Node.Entries entries) {
            visitEntries(entries.map(), place, scope);
        } else if (node instanceof Node.Fields fields) {
            visitMembers(fields, place, scope);
        } else if (node instanceof Node.Extended extended) {
            visitMembers(extended.added(), place, scope);
            visit(extended.content(), place, scope);
        }
    }

    private void visitElements(Collection<?> elements, boolean ordered, Place place, Scope scope) {
        if (elements.isEmpty()) {
            meetNothing(place, scope, true);
        }
        int[] index = {0};
        frames.push(Frame.over(elements.iterator(), element -> {
            Place child = Node.placeOf(element, index[0]++, place);
            visit(element, child, scope.enter(ordered ? child : null));
        }));
    }

    private void visitEntries(Map<?, ?> map, Place place, Scope scope) {
        if (map.isEmpty()) {
            meetNothing(place, scope, true);
        }
        frames.push(Frame.over(map.entrySet().iterator(), entry -> {
            Object key = entry.getKey();
            Place child = map instanceof NamedValues ? NamedValues.placeOf(key, place) : place.valueOf(key);
            Scope inner = scope.enter(child);
            frames.push(Frame.over(
                    Collections.singleton(key).iterator(), same -> visit(same, child.key(), inner.enter(child.key()))));
            visit(entry.getValue(), child, inner);
        }));
    }

    private void visitMembers(Node.Fields fields, Place place, Scope scope) {
        frames.push(Frame.over(fields.members().iterator(), member -> {
            Place child = member.name().isEmpty() ? place : place.field(member.name(), null);
            visit(member.of(fields.owner()), child, child == place ? scope : scope.enter(child));
        }));
    }

    private void meetNothing(Place place, Scope scope, boolean isCollection) {
        scope.meetNothing();
        if (scope.criterion() != null) {
            visitor.nothing(place, isCollection);
        }
    }
}
