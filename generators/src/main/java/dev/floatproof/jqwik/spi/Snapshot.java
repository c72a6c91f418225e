package dev.floatproof.jqwik.spi;

import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.report.Fact;
import dev.floatproof.internal.report.Values;
import dev.floatproof.internal.rules.View;
import dev.floatproof.internal.walk.Traversal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Tuple;
import org.jspecify.annotations.Nullable;

/** The first floating-point numbers inside one argument. */
final class Snapshot implements Traversal.Visitor {
    private static final Reader READER = new Reader(List.of(new View<>(Tuple.class, Tuple::items)), null, false);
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
        try {
            Runnable unused = Traversal.visit(argument, READER, List.of(), snapshot);
        } catch (RuntimeException unreadable) {
            // A footnote must not fail a property.
            snapshot.visited = MAX_VISITED + 1;
        }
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

    @Override
    public void scalar(Object number, Place place) {
        places.add(place);
        numbers.add(number);
    }

    @Override
    public void cells(Run run, long from, long to, Place place) {
        for (int i = run.storedBefore(from); i < run.storedBefore(to) && wantsMore(); i++) {
            scalar(run.numbers().boxed(i), run.placeOf(place, i));
        }
    }

    @Override
    public boolean wantsMore() {
        return ++visited <= MAX_VISITED;
    }

    @Override
    public boolean skipsUnreadable() {
        return true;
    }

    private static String suffix(Place place) {
        String path = place.isRoot() ? "" : place.toString();
        return path.isEmpty() || path.startsWith("[") ? path : "." + path;
    }
}
