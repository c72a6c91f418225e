package dev.floatproof.internal.walk;

import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.node.NamedValues;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.PackedValues;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The frames that take a walk through the children of two nodes. */
final class ChildFrames {
    private ChildFrames() {}

    static Frame ofElements(Walk walk, Collection<?> actual, Collection<?> expected, Place place, Scope scope) {
        if (!(actual instanceof List<?> first
                && expected instanceof List<?> second
                && first instanceof RandomAccess
                && second instanceof RandomAccess)) {
            return ofValues(walk, actual.iterator(), expected.iterator(), place::index, scope);
        }
        return new Frame() {
            private int index;

            @Override
            public boolean advance() {
                while ((index = walk.skipClose(first, second, index, scope)) < first.size()) {
                    Object mine = first.get(index);
                    Object theirs = second.get(index++);
                    if (!walk.passesAtOnce(mine, theirs, scope)) {
                        Place child = place.index(index - 1);
                        walk.visit(mine, theirs, child, scope.enter(child));
                        return true;
                    }
                }
                return false;
            }
        };
    }

    private static Frame ofValues(
            Walk walk, Iterator<?> actual, Iterator<?> expected, IntFunction<Place> places, Scope scope) {
        return new Frame() {
            private int index;

            @Override
            public boolean advance() {
                for (; actual.hasNext() && expected.hasNext(); index++) {
                    Object first = actual.next();
                    Object second = expected.next();
                    if (!walk.passesAtOnce(first, second, scope)) {
                        Place child = places.apply(index++);
                        walk.visit(first, second, child, scope.enter(child));
                        return true;
                    }
                }
                return false;
            }
        };
    }

    /** With {@code addedBy}, the members are those that a collection class has besides its elements. */
    @SuppressWarnings("ReferenceEquality") // a shared outer instance
    static Frame ofMembers(
            Walk walk, Node.Fields actual, Node.Fields expected, @Nullable Class<?> addedBy, Place place, Scope scope) {
        return Frame.over(actual.members().iterator(), member -> {
            Object first = member.of(actual.owner());
            Object second = member.of(expected.owner());
            if (member.name().isEmpty()) {
                walk.visit(first, second, place, scope);
            } else if (!walk.passesAtOnce(first, second, scope)) {
                Place child = place.field(member.name(), addedBy);
                Scope inner = scope.enter(child);
                // A shared outer instance, often the test itself, is context and not data.
                if (member.origin() == Member.Origin.OUTER && first == second) {
                    inner.meetNothing();
                } else {
                    walk.visit(first, second, child, inner);
                }
            }
        });
    }

    /** Pairs keys by {@code equals} in a copy, since a map's own {@code get} may reorder it or ignore case. */
    static Frame ofEntries(Walk walk, Map<?, ?> actual, Map<?, ?> expected, Place place, Scope scope) {
        if (actual instanceof NamedValues<?> first
                && expected instanceof NamedValues<?> second
                && first.names().equals(second.names())) {
            return walk.passesAtOnce(
                            PackedValues.doublesIn(first.values()), PackedValues.doublesIn(second.values()), scope)
                    ? () -> false
                    : ofValues(
                            walk,
                            first.values().iterator(),
                            second.values().iterator(),
                            index -> NamedValues.placeOf(first.names().get(index), place),
                            scope);
        }
        Function<@Nullable Object, Place> places = actual instanceof NamedValues || expected instanceof NamedValues
                ? key -> NamedValues.placeOf(key, place)
                : place::valueOf;
        SequencedMap<@Nullable Object, Entry> unmet = byKey(expected, place);
        Iterator<Entry> entries = byKey(actual, place).values().iterator();
        return new Frame() {
            private Runnable next = () -> {};
            private boolean isAtKey;

            @Override
            public boolean advance() {
                if (isAtKey) {
                    isAtKey = false;
                    next.run();
                } else if (entries.hasNext()) {
                    visit(entries.next());
                } else if (!unmet.isEmpty()) {
                    reportAlone(Objects.requireNonNull(unmet.pollFirstEntry()).getValue(), false);
                } else {
                    return false;
                }
                return true;
            }

            private void visit(Entry entry) {
                Entry partner = unmet.remove(entry.key);
                if (partner == null) {
                    reportAlone(entry, true);
                    return;
                }
                Place child = places.apply(entry.key);
                Scope inner = scope.enter(child);
                if (!(entry.key instanceof String)) {
                    isAtKey = true;
                    next = () -> walk.visit(entry.key, partner.key, child.key(), inner.enter(child.key()));
                }
                walk.visit(entry.value, partner.value, child, inner);
            }

            private void reportAlone(Entry entry, boolean isActual) {
                Place child = places.apply(entry.key);
                if (!scope.enter(child).isIgnored()) {
                    walk.differInKey(child, entry.value, isActual);
                }
            }
        };
    }

    private record Entry(@Nullable Object key, @Nullable Object value) {}

    private static SequencedMap<@Nullable Object, Entry> byKey(Map<?, ?> map, Place place) {
        SequencedMap<@Nullable Object, Entry> entries = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (entries.put(entry.getKey(), new Entry(entry.getKey(), entry.getValue())) != null) {
                throw new IllegalArgumentException(
                        "a map at " + place + " has keys that are equal, so they cannot be matched by equals");
            }
        }
        return entries;
    }
}
