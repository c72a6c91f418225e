package dev.floatproof.internal.walk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.rules.PathRule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place in one structure and the rules that apply there, for code that goes through the structure by itself. */
public final class Position {
    private final Place place;
    private final Scope scope;
    private final Budget budget;

    private Position(Place place, Scope scope, Budget budget) {
        this.place = place;
        this.scope = scope;
        this.budget = budget;
    }

    /** Returns the position of the structure itself. */
    public static Position root(List<PathRule<Tolerance>> rules) {
        return new Position(Place.ROOT, Scope.root(new Criterion.Equal(), rules), new Budget());
    }

    /** Returns the place. */
    public Place place() {
        return place;
    }

    /** Returns the position of a child. No path names one that has no order. */
    public Position enter(Place child, boolean isOrdered) {
        return new Position(child, scope.enter(isOrdered ? child : null), budget);
    }

    /** Returns whether nothing here or below is checked. */
    public boolean isIgnored() {
        return scope.isIgnored();
    }

    /** Reads the object that lies here, and refuses a structure that leads to the same objects in too many ways. */
    public Node read(@Nullable Object object, Reader reader) {
        Node node = reader.read(object, place);
        if (!reader.isFlat(object)) {
            budget.read(object, node, place);
        }
        return node;
    }
}
