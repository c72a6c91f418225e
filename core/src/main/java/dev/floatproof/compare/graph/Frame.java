package dev.floatproof.compare.graph;

import dev.floatproof.compare.mismatch.Place;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Work left to do at one level of a walk. Frames stand in for recursion, so depth is bounded only by the heap. */
interface Frame {
    /** Does one step, and returns false when none is left. */
    boolean advance();

    /** Does one thing. */
    static Frame once(Runnable step) {
        return over(List.of(step).iterator(), Runnable::run);
    }

    /** Does one step for each item. */
    static <T> Frame over(Iterator<T> items, Consumer<T> step) {
        return () -> {
            if (!items.hasNext()) {
                return false;
            }
            step.accept(items.next());
            return true;
        };
    }

    /** Visits the elements of two sequences by index. */
    static Frame ofElements(Walk walk, Iterator<?> actual, Iterator<?> expected, Place place, Scope scope) {
        return new Frame() {
            private int index;

            @Override
            public boolean advance() {
                for (; actual.hasNext() && expected.hasNext(); index++) {
                    Object first = actual.next();
                    Object second = expected.next();
                    if (!walk.judge().passesAtOnce(first, second, scope)) {
                        walk.visitChild(first, second, place.at(index++), scope);
                        return true;
                    }
                }
                return false;
            }
        };
    }

    /** Visits the members of two objects. */
    static Frame ofMembers(Walk walk, Object actual, Object expected, List<Member> members, Place place, Scope scope) {
        return over(members.iterator(), member -> {
            Object first = member.of(actual);
            Object second = member.of(expected);
            Place child = place.field(member.name());
            // A shared outer instance, often the test itself, is context and not data.
            if ((Member.isOuter(member.name()) && first == second)
                    || (walk.stores().isStorage(member, actual, first)
                            && walk.stores().isStorage(member, expected, second))) {
                walk.skipChild(child, scope);
            } else {
                walk.visitChild(first, second, child, scope);
            }
        });
    }

    /** Visits the values of two maps by key. A copy is searched, since {@code get} may reorder a map or ignore case. */
    static Frame ofEntries(Walk walk, Map<?, ?> actual, Map<?, ?> expected, Place place, Scope scope) {
        Map<?, ?> unmet = new LinkedHashMap<>(expected);
        if (unmet.size() != expected.size()) {
            throw new IllegalArgumentException(
                    "the expected map at " + place + " has keys that are equal, so they cannot be matched by equals");
        }
        Iterator<? extends Map.Entry<?, ?>> entries = actual.entrySet().iterator();
        return () -> {
            if (entries.hasNext()) {
                Map.Entry<?, ?> entry = entries.next();
                Place child = place.at(entry.getKey());
                if (unmet.containsKey(entry.getKey())) {
                    walk.visitChild(entry.getValue(), unmet.remove(entry.getKey()), child, scope);
                } else {
                    walk.differInChild(child, scope, () -> "no such key", () -> Sketch.of(entry.getValue()));
                }
                return true;
            }
            unmet.forEach((key, value) ->
                    walk.differInChild(place.at(key), scope, () -> Sketch.of(value), () -> "no such key"));
            boolean reported = !unmet.isEmpty();
            unmet.clear();
            return reported;
        };
    }
}
