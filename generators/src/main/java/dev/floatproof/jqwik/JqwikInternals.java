package dev.floatproof.jqwik;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCases;
import net.jqwik.api.ExhaustiveGenerator;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** The calls that any custom arbitrary needs, though jqwik marks them internal. */
final class JqwikInternals {
    private JqwikInternals() {}

    static <V, T> EdgeCases<T> edgeCases(Stream<V> values, Function<V, Shrinkable<T>> shrinkable) {
        // jqwik shuffles this list in place.
        List<Supplier<Shrinkable<T>>> suppliers = new ArrayList<>();
        values.forEach(value -> suppliers.add(() -> shrinkable.apply(value)));
        return EdgeCases.fromSuppliers(suppliers);
    }

    static <T> Optional<ExhaustiveGenerator<T>> exhaustive(BigInteger count, long limit, Supplier<Stream<T>> values) {
        if (count.compareTo(BigInteger.valueOf(limit)) > 0) {
            return Optional.empty();
        }
        return Optional.of(new ExhaustiveGenerator<>() {
            @Override
            public long maxCount() {
                return count.longValue();
            }

            @Override
            public Iterator<T> iterator() {
                return values.get().iterator();
            }
        });
    }

    static <S extends Shrinking<S>, T> Shrinkable<T> shrinkable(S state, Function<S, T> value) {
        return new Adapter<>(state, value, new Patience());
    }

    private record Adapter<S extends Shrinking<S>, T>(S state, Function<S, T> reader, Patience patience)
            implements Shrinkable<T> {
        @Override
        public T value() {
            return reader.apply(state);
        }

        @Override
        public Stream<Shrinkable<T>> shrink() {
            return (patience.allows(state) ? state.candidates() : state.lastResort())
                    .map(next -> new Adapter<>(next, reader, patience));
        }

        @Override
        public ShrinkingDistance distance() {
            return ShrinkingDistance.of(state.distance());
        }
    }
}
