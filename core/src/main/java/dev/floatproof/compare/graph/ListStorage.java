package dev.floatproof.compare.graph;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells from an instance of a list class whether a field that looks like its storage really is. An {@code int start} may
 * be an index or a year, and only its value shows which.
 *
 * @param stores the fields that could hold the elements
 * @param integers the {@code int} fields, any of which could be where a ring begins
 */
record ListStorage(List<Member> stores, List<Member> integers) {

    /** Returns a member that is skipped in the lists where it holds the elements or says where they are. */
    Member suspect(Field field) {
        Member member = Member.reading(field);
        return member.skippedWhere(owner -> {
            Collection<?> elements = (Collection<?>) owner;
            Object value = member.of(owner);
            return field.getType() == int.class
                    ? describesStorage(field.getName(), (Integer) Objects.requireNonNull(value), elements)
                    : isStorage(value, elements);
        });
    }

    private boolean describesStorage(String name, int value, Collection<?> list) {
        List<List<?>> candidates = stores.stream()
                .<List<?>>map(store -> slotsOf(store.of(list), list))
                .toList();
        return candidates.stream().anyMatch(slots -> switch (name.replace("_", "")
                .toLowerCase(Locale.ROOT)) {
            case "count", "length", "len", "n", "capacity" -> value == list.size() || value == slots.size();
            case "mask" -> value == slots.size() - 1;
            case "offset", "head", "start", "from", "fromindex" -> isAt(slots, value, list, 0);
            // An end may be the last slot or the one after it.
            case "tail", "end", "to", "toindex" ->
                isAt(slots, value, list, list.size()) || isAt(slots, value, list, list.size() - 1);
            default -> false;
        });
    }

    /** Whether the elements could lie in the slots with this index of the list at this position. */
    private static boolean isAt(List<?> slots, int position, Collection<?> list, int index) {
        if (position < 0 || position > slots.size() || list.size() > slots.size()) {
            return false;
        }
        return list.isEmpty()
                || isSame(
                        slots.get(Math.floorMod(position - index, slots.size())),
                        list.iterator().next());
    }

    private boolean isStorage(@Nullable Object store, Collection<?> list) {
        // A bare Object is a lock.
        if (store != null && store.getClass() == Object.class) {
            return true;
        }
        List<?> slots = slotsOf(store, list);
        IntStream starts = integers.stream().mapToInt(start -> (Integer) Objects.requireNonNull(start.of(list)));
        return IntStream.concat(IntStream.of(0), starts).anyMatch(start -> holdsInOrder(slots, start, list));
    }

    /** Gaps are allowed, since a view may take every nth slot. */
    private static boolean holdsInOrder(List<?> slots, int start, Collection<?> list) {
        Iterator<?> elements = list.iterator();
        long next = start;
        long end = next + slots.size();
        while (elements.hasNext()) {
            Object element = elements.next();
            do {
                if (next == end) {
                    return false;
                }
            } while (!isSame(slots.get(Math.floorMod(next++, slots.size())), element));
        }
        return true;
    }

    private static List<?> slotsOf(@Nullable Object store, Collection<?> owner) {
        if (store instanceof Buffer buffer) {
            return slotsOfBuffer(buffer, owner);
        }
        if (store instanceof Collection<?> collection) {
            return store instanceof List<?> list && store instanceof RandomAccess
                    ? list
                    : Arrays.asList(collection.toArray());
        }
        // The usual store, which reflection reads slowly.
        if (store instanceof double[] doubles) {
            return Layout.listOf(doubles.length, index -> doubles[index]);
        }
        return store != null && store.getClass().isArray()
                ? Layout.listOf(Array.getLength(store), index -> Array.get(store, index))
                : List.of();
    }

    /** Bytes are read as the kind of float that the list has. */
    private static List<?> slotsOfBuffer(Buffer buffer, Collection<?> owner) {
        if (buffer instanceof ByteBuffer bytes) {
            ByteBuffer all = bytes.duplicate().order(bytes.order()).rewind();
            boolean floats = !owner.isEmpty() && owner.iterator().next() instanceof Float;
            return slotsOfBuffer(floats ? all.asFloatBuffer() : all.asDoubleBuffer(), owner);
        }
        if (buffer instanceof DoubleBuffer doubles) {
            return Layout.listOf(doubles.limit(), doubles::get);
        }
        return buffer instanceof FloatBuffer floats ? Layout.listOf(floats.limit(), floats::get) : List.of();
    }

    /** A user's {@code equals} is never called, and boxing makes new objects. */
    private static boolean isSame(@Nullable Object slot, @Nullable Object element) {
        return slot == element || (slot != null && Layout.of(slot).isLeaf() && slot.equals(element));
    }
}
