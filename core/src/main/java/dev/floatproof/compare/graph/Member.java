package dev.floatproof.compare.graph;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A named part of an object, and the way to read it.
 *
 * @param isStorageIn whether, in this owner, it only serves the elements
 */
record Member(String name, Reader reader, Predicate<Object> isStorageIn) {
    Member(String name, Reader reader) {
        this(name, reader, owner -> false);
    }

    static Member reading(Field field) {
        return new Member(field.getName(), field::get);
    }

    Member skippedWhere(Predicate<Object> isStorageIn) {
        return new Member(name, reader, isStorageIn);
    }

    interface Reader {
        @Nullable
        Object read(Object owner) throws ReflectiveOperationException;
    }

    @Nullable
    Object of(Object owner) {
        try {
            return reader.read(owner);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "cannot read " + name + " of " + owner.getClass().getName(), e);
        }
    }

    /** All the state of a class; empty if some of it cannot be read. */
    static Optional<List<Member>> allOf(Class<?> type) {
        List<Member> published = Layout.isJdk(type) ? publishedBy(type) : List.of();
        if (!published.isEmpty()) {
            return Optional.of(published);
        }
        if (!type.isRecord()) {
            return readable(fieldsOf(type).toList());
        }
        List<Method> accessors = Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getAccessor)
                .toList();
        return accessors.stream().allMatch(Method::trySetAccessible)
                ? Optional.of(accessors.stream()
                        .map(accessor -> new Member(accessor.getName(), owner -> accessor.invoke(owner)))
                        .toList())
                : Optional.empty();
    }

    /** Whether a field of this name is an inner class's reference to its outer instance. */
    static boolean isOuter(String name) {
        return name.startsWith("this$");
    }

    private static List<Member> publishedBy(Class<?> type) {
        if (Map.Entry.class.isAssignableFrom(type)) {
            return List.of(
                    new Member("key", entry -> ((Map.Entry<?, ?>) entry).getKey()),
                    new Member("value", entry -> ((Map.Entry<?, ?>) entry).getValue()));
        }
        if (type == DoubleSummaryStatistics.class) {
            return List.of(
                    statistic("count", DoubleSummaryStatistics::getCount),
                    statistic("sum", DoubleSummaryStatistics::getSum),
                    statistic("min", DoubleSummaryStatistics::getMin),
                    statistic("max", DoubleSummaryStatistics::getMax));
        }
        Map<Class<?>, Reader> holders = Map.of(
                AtomicReference.class, holder -> ((AtomicReference<?>) holder).get(),
                AtomicBoolean.class, holder -> ((AtomicBoolean) holder).get(),
                AtomicInteger.class, holder -> ((Number) holder).intValue(),
                AtomicLong.class, holder -> ((Number) holder).longValue(),
                LongAdder.class, holder -> ((Number) holder).longValue(),
                DoubleAdder.class, holder -> ((Number) holder).doubleValue(),
                DoubleAccumulator.class, holder -> ((Number) holder).doubleValue(),
                StringBuilder.class, Object::toString);
        Reader reader = holders.get(type);
        return reader == null ? List.of() : List.of(new Member("value", reader));
    }

    private static Member statistic(String name, Function<DoubleSummaryStatistics, Object> getter) {
        return new Member(name, statistics -> getter.apply((DoubleSummaryStatistics) statistics));
    }

    static Stream<Field> fieldsOf(@Nullable Class<?> type) {
        if (type == null) {
            return Stream.empty();
        }
        return Stream.concat(
                fieldsOf(type.getSuperclass()),
                Arrays.stream(type.getDeclaredFields()).filter(field -> !Modifier.isStatic(field.getModifiers())));
    }

    /** The JDK's private fields stay closed even under {@code --add-opens}, so that no flag changes a verdict. */
    static Optional<List<Member>> readable(List<Field> fields) {
        boolean open = fields.stream()
                .allMatch(field -> (!Layout.isJdk(field.getDeclaringClass()) || Modifier.isPublic(field.getModifiers()))
                        && field.trySetAccessible());
        return open ? Optional.of(fields.stream().map(Member::reading).toList()) : Optional.empty();
    }
}
