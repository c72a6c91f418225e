package dev.floatproof.jqwik;

import dev.floatproof.format.FloatValue;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.EdgeCases;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.Tuple;
import net.jqwik.api.arbitraries.SizableArbitrary;
import org.jspecify.annotations.Nullable;

/**
 * An immutable arbitrary of arrays or lists whose elements are related and shrink together. Without limits they have up
 * to 255 elements, and mostly fewer than 10.
 *
 * @param <A> the container
 */
public final class SequenceArbitrary<A> implements SizableArbitrary<A> {
    private static final int UNSET = -1;
    private static final int DEFAULT_SPREAD = 255;

    private final FloatingArbitrary<?> elements;
    private final Class<A> container;
    private final int minSize;
    private final int maxSize;
    private final @Nullable RandomDistribution sizes;

    SequenceArbitrary(FloatingArbitrary<?> elements, Class<A> container) {
        this(Objects.requireNonNull(elements, "elements is null"), container, 0, UNSET, null);
    }

    private SequenceArbitrary(
            FloatingArbitrary<?> elements,
            Class<A> container,
            int minSize,
            int maxSize,
            @Nullable RandomDistribution sizes) {
        this.elements = elements;
        this.container = container;
        this.minSize = minSize;
        this.maxSize = maxSize;
        this.sizes = sizes;
    }

    @Override
    public SequenceArbitrary<A> ofSize(int size) {
        return sized(size, size);
    }

    @Override
    public SequenceArbitrary<A> ofMinSize(int size) {
        return maxSize == UNSET && size >= 0
                ? new SequenceArbitrary<>(elements, container, size, UNSET, sizes)
                : sized(size, largestSize());
    }

    @Override
    public SequenceArbitrary<A> ofMaxSize(int size) {
        return sized(minSize, size);
    }

    @Override
    public SequenceArbitrary<A> withSizeDistribution(RandomDistribution distribution) {
        return new SequenceArbitrary<>(elements, container, minSize, maxSize, distribution);
    }

    /** Returns this arbitrary with its elements narrowed, as by {@code FloatingArbitrary::finite}. */
    public SequenceArbitrary<A> refine(UnaryOperator<FloatingArbitrary<?>> refinement) {
        return new SequenceArbitrary<>(refinement.apply(elements), container, minSize, maxSize, sizes);
    }

    @Override
    public RandomGenerator<A> generator(int genSize) {
        Mixture mixture = elements.mixture();
        RandomGenerator<Integer> chosen = sizes == null
                ? null
                : Arbitraries.integers()
                        .between(minSize, largestSize())
                        .withDistribution(sizes)
                        .generator(genSize);
        return random -> shrinkable(mixture.drawSequence(
                random,
                chosen == null ? drawSize(random) : chosen.next(random).value(),
                size -> chosen == null && size >= minSize && size <= largestSize()));
    }

    /** The mixture has its own edge values. jqwik still tries each edge case once, but need not keep repeating them. */
    @Override
    public RandomGenerator<A> generator(int genSize, boolean withEdgeCases) {
        return generator(genSize);
    }

    @Override
    public EdgeCases<A> edgeCases(int maxEdgeCases) {
        Stream<List<FloatValue>> empty = minSize == 0 ? Stream.of(List.of()) : Stream.empty();
        Stream<List<FloatValue>> uniform = largestSize() == 0
                ? Stream.empty()
                : elements.domain().edgeCases().stream().map(value -> Collections.nCopies(Math.max(minSize, 1), value));
        return JqwikInternals.edgeCases(
                Stream.concat(empty, uniform).limit(Math.max(maxEdgeCases, 0)), this::shrinkable);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SequenceArbitrary<?> that
                && elements.equals(that.elements)
                && container == that.container
                && minSize == that.minSize
                && maxSize == that.maxSize
                && Objects.equals(sizes, that.sizes);
    }

    @Override
    public int hashCode() {
        return Objects.hash(elements, container, minSize, maxSize, sizes);
    }

    private SequenceArbitrary<A> sized(int min, int max) {
        if (min < 0 || max < min) {
            throw new IllegalArgumentException("no sequence has at least " + min + " and at most " + max + " elements");
        }
        return new SequenceArbitrary<>(elements, container, min, max, sizes);
    }

    private int largestSize() {
        return maxSize == UNSET ? minSize + DEFAULT_SPREAD : maxSize;
    }

    private int drawSize(Random random) {
        int spread = largestSize() - minSize;
        int percent = random.nextInt(100);
        if (percent == 0) {
            return largestSize();
        }
        int most = percent < 4 ? spread : Math.min(spread, percent < 14 ? 32 : percent < 50 ? 9 : 4);
        // The empty sequence is an edge case already.
        return minSize == 0 && most > 0 && percent % 10 != 0
                ? 1 + random.nextInt(most)
                : minSize + (int) random.nextLong(most + 1L);
    }

    private Shrinkable<A> shrinkable(List<FloatValue> values) {
        return JqwikInternals.shrinkable(
                ShrinkingSequence.of(values, elements.domain(), minSize), sequence -> fill(sequence.values()));
    }

    private A fill(List<FloatValue> values) {
        List<Object> carried =
                values.stream().<Object>map(elements::carry).collect(Collectors.toCollection(ArrayList::new));
        if (!container.isArray()) {
            return container.cast(container == List.class ? carried : Tuple.of(carried.get(0), carried.get(1)));
        }
        Object array = Array.newInstance(container.getComponentType(), carried.size());
        for (int i = 0; i < carried.size(); i++) {
            Array.set(array, i, carried.get(i));
        }
        return container.cast(array);
    }
}
