package dev.floatproof.internal.check;

import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.read.Reader;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reduces copies of an array in telling orders, then in seeded random ones, until two results differ. */
final class OrderIndependence<A> implements Requirement {
    private static final int SHUFFLES = 100;
    private static final int TERMS_SHOWN = 12;

    private final Class<A> arrayType;
    private final Function<? super A, ? extends Number> reduction;
    private final long seed;

    OrderIndependence(Class<A> arrayType, Function<? super A, ? extends Number> reduction, long seed) {
        this.arrayType = arrayType;
        this.reduction = reduction;
        this.seed = seed;
    }

    @Override
    public String goal() {
        return "terms that reduce to the same bits in any order";
    }

    @Override
    @Nullable
    public Mismatch judge(Object actual, Options options) {
        if (!options.isEmpty()) {
            throw new IllegalArgumentException("no format, path or view applies to a check for " + goal());
        }
        if (!arrayType.isInstance(actual)) {
            return wrong(actual);
        }
        Numbers terms = numbersOf(actual);
        if (terms.size() < 2) {
            throw new IllegalArgumentException(
                    "order needs at least two terms to matter, but there are " + terms.size());
        }
        int size = terms.size();
        int[] order = IntStream.range(0, size).toArray();
        Mismatch.Ordering given = reduce("as given", actual, order);
        Random random = new Random(seed);
        Stream<Supplier<Mismatch.Ordering>> telling = Stream.of(
                () -> reduce(
                        "reversed",
                        actual,
                        IntStream.range(0, size).map(i -> size - 1 - i).toArray()),
                () -> reduce("ascending", actual, sortedBy(order, terms::get)),
                () -> reduce("by magnitude", actual, sortedBy(order, i -> Math.abs(terms.get(i)))));
        Stream<Mismatch.Ordering> shuffled = IntStream.rangeClosed(1, SHUFFLES)
                .mapToObj(number -> reduce("shuffle " + number + " of seed " + seed, actual, shuffle(order, random)));
        return Stream.concat(telling.map(Supplier::get), shuffled)
                .filter(other -> !other.result().equals(given.result()))
                .findFirst()
                .map(other -> new Mismatch.OrderDependence(given, other))
                .orElse(null);
    }

    private Mismatch.Ordering reduce(String name, Object terms, int[] order) {
        Object copy = Array.newInstance(arrayType.getComponentType(), order.length);
        for (int i = 0; i < order.length; i++) {
            System.arraycopy(terms, order[i], copy, i, 1);
        }
        List<FloatValue> first = IntStream.range(0, Math.min(order.length, TERMS_SHOWN))
                .mapToObj(numbersOf(copy)::value)
                .toList();
        Number returned = reduction.apply(arrayType.cast(copy));
        FloatValue result = Scalars.valueOf(returned);
        if (result == null) {
            throw new IllegalArgumentException(
                    "the reduction must return a float or a double, but returned " + Excerpts.kindOf(returned));
        }
        return new Mismatch.Ordering(name, order.length, first, result);
    }

    private static Numbers numbersOf(Object terms) {
        if (terms.getClass().isArray() && Reader.PLAIN.read(terms) instanceof Run run) {
            return run.numbers();
        }
        throw new IllegalArgumentException("terms must be a float[] or a double[], but was " + Excerpts.kindOf(terms));
    }

    private static int[] sortedBy(int[] order, ToDoubleFunction<Integer> key) {
        return Arrays.stream(order)
                .boxed()
                .sorted(Comparator.comparingDouble(key))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private static int[] shuffle(int[] order, Random random) {
        for (int i = order.length - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            int moved = order[other];
            order[other] = order[i];
            order[i] = moved;
        }
        return order;
    }
}
