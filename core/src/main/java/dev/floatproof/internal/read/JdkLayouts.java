package dev.floatproof.internal.read;

import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import java.io.File;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.net.InetAddress;
import java.net.URI;
import java.nio.Buffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Collection;
import java.util.Currency;
import java.util.Date;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads arrays, numbers, enums and the JDK's own types, through their public methods. */
final class JdkLayouts {
    private static final Set<Class<?>> NUMBERS = Set.of(
            Double.class,
            Float.class,
            FloatValue.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            BigInteger.class,
            BigDecimal.class);

    private static final List<Class<?>> VALUES = List.of(
            String.class,
            Boolean.class,
            Character.class,
            MathContext.class,
            OptionalInt.class,
            OptionalLong.class,
            Class.class,
            UUID.class,
            URI.class,
            InetAddress.class,
            File.class,
            Path.class,
            Locale.class,
            Currency.class,
            Charset.class,
            Date.class,
            Calendar.class,
            BitSet.class);

    private JdkLayouts() {}

    /** Returns null for a collection, and for a class that is to be read by its fields. */
    static @Nullable Layout of(Class<?> type) {
        if (NUMBERS.contains(type)) {
            return Layout.flat(Node.Scalar::new);
        }
        if (type.isArray()) {
            return ofArray(type);
        }
        if (Enum.class.isAssignableFrom(type)) {
            return Layout.flat(Node.Value::new);
        }
        if (!Members.isJdk(type) || Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)) {
            return null;
        }
        if (Buffer.class.isAssignableFrom(type)) {
            return Layout.flat(buffer -> Buffers.read((Buffer) buffer));
        }
        return type.getPackageName().startsWith("java.time")
                        || VALUES.stream().anyMatch(value -> value.isAssignableFrom(type))
                ? Layout.flat(Node.Value::new)
                : ofHolder(type);
    }

    static Function<Object, @Nullable Object> contentOf(Class<?> collection) {
        if (Map.class.isAssignableFrom(collection)) {
            return map -> new Node.Entries((Map<?, ?>) map);
        }
        return Set.class.isAssignableFrom(collection)
                        || PriorityQueue.class.isAssignableFrom(collection)
                        || PriorityBlockingQueue.class.isAssignableFrom(collection)
                ? bag -> new Node.Bag((Collection<?>) bag)
                : sequence -> new Node.Sequence((Collection<?>) sequence);
    }

    static List<Member> entryMembers() {
        return List.of(
                new Member("key", entry -> ((Map.Entry<?, ?>) entry).getKey()),
                new Member("value", entry -> ((Map.Entry<?, ?>) entry).getValue()));
    }

    private static Layout ofArray(Class<?> type) {
        if (type == double[].class) {
            return Layout.flat(array -> Run.of(Numbers.of((double[]) array)));
        }
        if (type == float[].class) {
            return Layout.flat(array -> Run.of(Numbers.of((float[]) array)));
        }
        return type.getComponentType().isPrimitive()
                ? Layout.flat(array -> Node.Sequence.of(Array.getLength(array), index -> Array.get(array, index)))
                : Layout.nested(array -> new Node.Sequence(Arrays.asList((Object[]) array)));
    }

    private static @Nullable Layout ofHolder(Class<?> type) {
        return switch (type.getSimpleName()) {
            case "Optional" -> optional(holder -> ((Optional<?>) holder).orElse(null));
            case "OptionalDouble" ->
                optional(holder ->
                        ((OptionalDouble) holder).stream().boxed().findAny().orElse(null));
            case "AtomicReference" -> holder(type, holder -> ((AtomicReference<?>) holder).get());
            case "AtomicBoolean" -> holder(type, holder -> ((AtomicBoolean) holder).get());
            case "StringBuilder" -> holder(type, Object::toString);
            case "AtomicInteger", "AtomicLong", "LongAdder", "LongAccumulator" ->
                Layout.flat(number -> ((Number) number).longValue());
            case "DoubleAdder", "DoubleAccumulator" -> Layout.flat(number -> ((Number) number).doubleValue());
            case "AtomicReferenceArray" -> Layout.nested(array -> elementsOf((AtomicReferenceArray<?>) array));
            case "DoubleSummaryStatistics" ->
                Layout.ofMembers(
                        type,
                        List.of(
                                statistic("count", DoubleSummaryStatistics::getCount),
                                statistic("sum", DoubleSummaryStatistics::getSum),
                                statistic("min", DoubleSummaryStatistics::getMin),
                                statistic("max", DoubleSummaryStatistics::getMax)));
            default -> null;
        };
    }

    private static Node elementsOf(AtomicReferenceArray<?> array) {
        return Node.Sequence.of(array.length(), array::get);
    }

    private static Layout optional(Function<Object, @Nullable Object> content) {
        List<Member> members = List.of(new Member("", content));
        return Layout.nested(optional -> content.apply(optional) == null
                ? new Node.Value(optional)
                : new Node.Fields(optional.getClass(), optional, members));
    }

    private static Layout holder(Class<?> type, Function<Object, @Nullable Object> content) {
        return Layout.ofMembers(type, List.of(new Member("value", content)));
    }

    private static Member statistic(String name, Function<DoubleSummaryStatistics, Object> getter) {
        return new Member(name, statistics -> getter.apply((DoubleSummaryStatistics) statistics));
    }
}
