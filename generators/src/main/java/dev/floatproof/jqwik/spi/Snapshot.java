package dev.floatproof.jqwik.spi;

import dev.floatproof.compare.exact.Scalars;
import dev.floatproof.compare.mismatch.Excerpts;
import dev.floatproof.compare.mismatch.Place;
import dev.floatproof.format.FloatValue;
import dev.floatproof.report.Fact;
import dev.floatproof.report.Values;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Tuple;
import org.jspecify.annotations.Nullable;

/** The first floating-point numbers inside one argument. */
final class Snapshot {
    private static final int MAX_VISITED = 64;
    private static final int MAX_DETAILED = 4;

    private final List<Place> places = new ArrayList<>(0);
    private final List<Object> numbers = new ArrayList<>(0);
    private final @Nullable Class<?> type;
    private int visited;

    private Snapshot(@Nullable Class<?> type) {
        this.type = type;
    }

    static Snapshot of(@Nullable Object argument) {
        Snapshot snapshot = new Snapshot(argument == null ? null : argument.getClass());
        snapshot.visit(argument, Place.ROOT);
        return snapshot;
    }

    Stream<Fact> facts(String name) {
        List<FloatValue> values = numbers.stream()
                .map(number -> Objects.requireNonNull(Scalars.valueOf(number)))
                .toList();
        List<Fact> facts = new ArrayList<>();
        boolean complete = visited <= MAX_VISITED;
        if (complete && (type == double[].class || type == float[].class)) {
            facts.add(Fact.of(
                    Excerpts.ascii(name),
                    values.stream()
                            .map(Values::literal)
                            .collect(Collectors.joining(
                                    ", ", "new " + Objects.requireNonNull(type).getSimpleName() + " {", "}"))));
        }
        for (int i = 0; i < Math.min(values.size(), MAX_DETAILED); i++) {
            facts.add(Values.factWithLiteral(Excerpts.ascii(name) + suffix(places.get(i)), values.get(i)));
        }
        if (values.size() > MAX_DETAILED || (!complete && !values.isEmpty())) {
            facts.add(Fact.of(Excerpts.ascii(name), "the rest is not shown in detail"));
        }
        return facts.stream();
    }

    private void visit(@Nullable Object value, Place place) {
        if (++visited > MAX_VISITED || value == null) {
            return;
        }
        if (Scalars.isScalar(value)) {
            places.add(place);
            numbers.add(value);
        } else if (value instanceof double[] || value instanceof float[] || value instanceof Object[]) {
            for (int i = 0; i < Array.getLength(value) && visited <= MAX_VISITED; i++) {
                visit(Array.get(value, i), place.at(i));
            }
        } else if (value instanceof Collection<?> || value instanceof Tuple) {
            Iterator<?> items = (value instanceof Tuple tuple ? tuple.items() : (Collection<?>) value).iterator();
            for (int i = 0; items.hasNext() && visited <= MAX_VISITED; i++) {
                visit(items.next(), place.at(i));
            }
        } else if (value instanceof Map<?, ?> map) {
            map.entrySet().stream()
                    .limit(MAX_VISITED)
                    .forEach(entry -> visit(entry.getValue(), place.at(entry.getKey())));
        } else if (value instanceof Record record) {
            visitComponents(record, place);
        } else if (value instanceof Optional<?> optional) {
            visit(optional.orElse(null), place);
        }
    }

    /** Fields, since an accessor could run the user's code before the property does. */
    private void visitComponents(Record record, Place place) {
        for (Field field : record.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                try {
                    visit(field.get(record), place.field(field.getName()));
                } catch (IllegalAccessException impossible) {
                    throw new IllegalStateException(impossible);
                }
            }
        }
    }

    private static String suffix(Place place) {
        String path = place.isRoot() ? "" : place.toString();
        return path.isEmpty() || path.startsWith("[") ? path : "." + path;
    }
}
