package dev.floatproof.jqwik.spi;

import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Grid;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.report.Fact;
import dev.floatproof.internal.report.Values;
import dev.floatproof.internal.rules.View;
import dev.floatproof.internal.walk.Traversal;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that matter inside one argument: a few distinct ones other than 0.0, to which the rest shrink. A NaN, an
 * infinity, a subnormal or -0.0 takes the place of a normal number.
 */
final class ArgumentNumbers implements Traversal.Visitor {
    private static final Reader READER = new Reader(List.of(new View<>(Tuple.class, Tuple::items)), null, false);

    /** Every try of every property pays for its snapshot, and an argument may lead to a whole application. */
    private static final int MAX_STEPS = 4096;

    private static final int MAX_DETAILED = 4;
    private static final int MAX_LITERAL = 64;
    private static final int MAX_DIGITS = 100;

    private final SequencedMap<FloatValue, Place> detailed = new LinkedHashMap<>(MAX_DETAILED);
    private @Nullable Numbers shortArray;
    private Map.@Nullable Entry<FloatValue, Place> firstZero;
    private long count;
    private int steps;
    private boolean isPartial;
    private boolean isFinished;

    private ArgumentNumbers() {}

    static ArgumentNumbers of(@Nullable Object argument) {
        ArgumentNumbers snapshot = new ArgumentNumbers();
        if (argument instanceof double[] doubles && doubles.length < MAX_LITERAL) {
            snapshot.shortArray = Numbers.of(doubles.clone());
        } else if (argument instanceof float[] floats && floats.length < MAX_LITERAL) {
            snapshot.shortArray = Numbers.of(floats.clone());
        }
        try {
            if (argument != null && Scalars.isScalar(argument)) {
                snapshot.scalar(argument, Place.ROOT);
            } else {
                var _ = Traversal.visit(argument, READER, List.of(), snapshot);
            }
        } catch (RuntimeException unreadable) {
            // A footnote must not fail a property.
            snapshot.isPartial = true;
        }
        return snapshot;
    }

    Stream<Fact> facts(String parameter) {
        String name = Excerpts.ascii(parameter);
        List<Fact> facts = new ArrayList<>();
        Numbers array = shortArray;
        if (array != null) {
            facts.add(Fact.of(
                    name,
                    IntStream.range(0, array.size())
                            .mapToObj(index -> Values.literal(array.value(index)))
                            .collect(Collectors.joining(
                                    ", ", "new " + array.format().describe() + "[] {", "}"))));
        }
        Map<FloatValue, Place> shown = detailed.isEmpty() && firstZero != null ? Map.ofEntries(firstZero) : detailed;
        shown.forEach((value, place) -> facts.add(shortened(Values.factWithLiteral(name + suffix(place), value))));
        if (array == null && count > 0 && (isPartial || count > shown.size())) {
            facts.add(Fact.of(
                    name,
                    isPartial ? "the rest is not shown in detail" : "every other float is 0.0 or repeats one above"));
        }
        return facts.stream();
    }

    @Override
    public void scalar(Object number, Place place) {
        count++;
        if (!(number instanceof FloatValue) && isNeedless(Grid.of(Scalars.formatOf(number)), Scalars.widen(number))) {
            return;
        }
        FloatValue value = Objects.requireNonNull(Scalars.valueOf(number));
        if (value.bits().signum() == 0) {
            firstZero = firstZero == null ? Map.entry(value, place) : firstZero;
        } else if (detailed.size() < MAX_DETAILED) {
            detailed.putIfAbsent(value, place);
        } else if (!detailed.containsKey(value)) {
            isPartial = true;
            if (!isNormal(value)) {
                replaceLastNormal(value, place);
            }
        }
    }

    /** Tells without allocating that a number would change nothing. */
    private boolean isNeedless(Grid grid, double number) {
        return number == 0
                ? firstZero != null && Double.doubleToRawLongBits(number) == 0
                : isPartial && Double.isFinite(number) && !grid.isSubnormal(number);
    }

    private void replaceLastNormal(FloatValue value, Place place) {
        Optional<FloatValue> last = detailed.sequencedKeySet().reversed().stream()
                .filter(ArgumentNumbers::isNormal)
                .findFirst();
        isFinished = last.isEmpty();
        if (last.isPresent()) {
            detailed.remove(last.get());
            detailed.put(value, place);
        }
    }

    private static boolean isNormal(FloatValue value) {
        return value.floatClass() == FloatClass.NORMAL;
    }

    @Override
    public void cells(Run run, long from, long to, Place place) {
        Numbers numbers = run.numbers();
        Grid grid = Grid.of(numbers.format());
        for (int i = run.storedBefore(from); i < run.storedBefore(to) && !isFinished; i++) {
            if (isNeedless(grid, numbers.get(i))) {
                count++;
            } else {
                scalar(numbers.boxed(i), run.placeOf(place, i));
            }
        }
    }

    @Override
    public boolean wantsMore() {
        isFinished |= ++steps > MAX_STEPS;
        isPartial |= isFinished;
        return !isFinished;
    }

    @Override
    public boolean skipsUnreadable() {
        return true;
    }

    /** A subnormal's exact decimal has over 700 digits. */
    private static Fact shortened(Fact number) {
        return new Fact(
                number.key(),
                number.value(),
                number.details().stream()
                        .map(detail ->
                                detail.key().equals("exact") ? Fact.of("exact", shortened(detail.value())) : detail)
                        .toList());
    }

    private static String shortened(String decimal) {
        int digits = new BigDecimal(decimal).precision();
        int exponent = decimal.indexOf('e');
        return digits <= MAX_DIGITS
                ? decimal
                : decimal.substring(0, MAX_DIGITS / 2) + "..." + (exponent < 0 ? "" : decimal.substring(exponent))
                        + " (" + digits + " digits)";
    }

    private static String suffix(Place place) {
        String path = place.isRoot() ? "" : place.toString();
        return path.isEmpty() || path.startsWith("[") ? path : "." + path;
    }
}
