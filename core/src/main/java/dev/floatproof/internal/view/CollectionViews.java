package dev.floatproof.internal.view;

import static dev.floatproof.internal.view.PublicApi.call;
import static dev.floatproof.internal.view.PublicApi.callInt;
import static dev.floatproof.internal.view.PublicApi.callNullable;
import static dev.floatproof.internal.view.PublicApi.listOf;

import dev.floatproof.internal.node.Node;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The containers of collection libraries that are no plain {@code List}, {@code Set} or {@code Map}. */
final class CollectionViews {
    private CollectionViews() {}

    static List<LibraryView> guava() {
        String guava = Libraries.GUAVA;
        return List.of(
                LibraryView.of(guava, "collect.(Multiset|MinMaxPriorityQueue)", CollectionViews::bag),
                LibraryView.of(guava, "collect.Multimap", multimap -> call(multimap, "asMap")),
                LibraryView.of(guava, "collect.Table", table -> call(table, "rowMap")),
                LibraryView.of(guava, "collect.RangeSet", set -> call(set, "asRanges")),
                LibraryView.of(guava, "collect.RangeMap", map -> call(map, "asMapOfRanges")),
                LibraryView.of(guava, "primitives.Immutable(Double|Long|Int)Array", array -> call(array, "toArray")),
                LibraryView.of(guava, "util.concurrent.AtomicDouble", number -> ((Number) number).doubleValue()),
                LibraryView.of(guava, "util.concurrent.AtomicDoubleArray", CollectionViews::atomicDoubles),
                LibraryView.of(guava, "util.concurrent.AtomicLongMap", map -> call(map, "asMap")));
    }

    static List<LibraryView> eclipse() {
        String eclipse = Libraries.ECLIPSE;
        return List.of(
                LibraryView.of(
                        eclipse, "api.map.primitive.(?!Mutable|Immutable|Primitive)\\w+Map", CollectionViews::pairs),
                LibraryView.of(
                        eclipse, "api.(set|bag).primitive.\\w+", bag -> new Node.Bag(boxed(call(bag, "toArray")))),
                LibraryView.of(eclipse, "api.PrimitiveIterable", list -> call(list, "toArray")),
                LibraryView.of(eclipse, "api.multimap.Multimap", multimap -> call(multimap, "toMap")),
                LibraryView.of(eclipse, "api.(bag.Bag|set.SetIterable)", bag -> new Node.Bag(listOf(bag))),
                LibraryView.of(eclipse, "api.stack.StackIterable", stack -> new Node.Sequence(listOf(stack))));
    }

    static List<LibraryView> commons() {
        String commons = Libraries.COMMONS_COLLECTIONS;
        return List.of(
                LibraryView.of(commons, "4?.(Bag|MultiSet|buffer.PriorityBuffer)", CollectionViews::bag),
                LibraryView.of(commons, "4.MultiValuedMap", multimap -> call(multimap, "asMap")));
    }

    /** Its queues are no collections, and give up their elements only by being emptied. */
    static List<LibraryView> fastutil() {
        String fastutil = Libraries.FASTUTIL;
        return List.of(
                LibraryView.of(
                        fastutil,
                        "\\w+\\.\\w+HeapPriorityQueue",
                        queue -> new Node.Bag(queued(queue, "heap", 0).elements())),
                LibraryView.of(
                        fastutil,
                        "\\w+\\.\\w+ArrayPriorityQueue",
                        queue -> new Node.Bag(queued(queue, "array", 0).elements())),
                LibraryView.of(
                        fastutil,
                        "\\w+\\.\\w+ArrayFIFOQueue",
                        queue -> queued(queue, "array", (Integer) PublicApi.hiddenField(queue, "start"))));
    }

    static List<LibraryView> kotlin() {
        return List.of(LibraryView.of(Libraries.KOTLIN, "Lazy", lazy -> callNullable(lazy, "getValue")));
    }

    private static Node.Sequence queued(Object queue, String field, int start) {
        Object ring = PublicApi.hiddenField(queue, field);
        return Node.Sequence.of(
                callInt(queue, "size"), index -> Array.get(ring, (start + index) % Array.getLength(ring)));
    }

    private static Node bag(Object collection) {
        return new Node.Bag((Collection<?>) collection);
    }

    private static double[] atomicDoubles(Object array) {
        Method get = PublicApi.method(array, "get", int.class);
        return IntStream.range(0, callInt(array, "length"))
                .mapToDouble(index -> (Double) PublicApi.get(get, array, index))
                .toArray();
    }

    private static Node pairs(Object primitiveMap) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (Object pair : (Iterable<?>) call(primitiveMap, "keyValuesView")) {
            map.put(callNullable(pair, "getOne"), callNullable(pair, "getTwo"));
        }
        return new Node.Entries(map);
    }

    private static Collection<?> boxed(Object array) {
        return Node.Sequence.of(Array.getLength(array), index -> Array.get(array, index))
                .elements();
    }
}
