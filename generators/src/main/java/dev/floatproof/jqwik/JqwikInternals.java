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
import org.jspecify.annotations.Nullable;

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
        return new Adapter<>(state, value, new DetourLimit());
    }

    private static final class Adapter<S extends Shrinking<S>, T> implements Shrinkable<T> {
        /**
         * jqwik starts again at a container's first element after each success. An element whose every candidate has been
         * refused this often is left as it is.
         */
        private static final int MAX_REFUSALS = 3;

        private final S state;
        private final Function<S, T> reader;
        private final DetourLimit detours;
        private int refusals;

        Adapter(S state, Function<S, T> reader, DetourLimit detours) {
            this.state = state;
            this.reader = reader;
            this.detours = detours;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Adapter<?, ?> that && state.equals(that.state) && detours == that.detours;
        }

        @Override
        public int hashCode() {
            return state.hashCode();
        }

        @Override
        public T value() {
            return reader.apply(state);
        }

        @Override
        public Stream<Shrinkable<T>> shrink() {
            Stream<S> candidates =
                    refusals < MAX_REFUSALS && detours.allows(state) ? state.candidates() : state.lastResort();
            // The stream is lazy, so its end is reached only if no candidate was taken.
            Stream<S> end = Stream.of(state).filter(_ -> ++refusals < 0);
            return Stream.concat(candidates, end).map(next -> new Adapter<>(next, reader, detours));
        }

        @Override
        public ShrinkingDistance distance() {
            return ShrinkingDistance.of(state.distance());
        }
    }
}
