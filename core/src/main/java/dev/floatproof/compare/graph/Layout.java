package dev.floatproof.compare.graph;

import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.format.FloatValue;
import java.io.File;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.net.InetAddress;
import java.net.URI;
import java.nio.Buffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Collection;
import java.util.Currency;
import java.util.Date;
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
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How instances of a class are read.
 *
 * @param shape what the content is
 * @param kind what must be equal on both sides for them to be comparable
 * @param members fields compared besides the content
 */
record Layout(Shape shape, Object kind, List<Member> members) {
    enum Shape {
        NUMBER,
        NUMBERS,
        /** Holds no floats, so {@code equals} decides. */
        VALUE,
        OPTIONAL,
        SEQUENCE,
        BAG,
        MAP,
        /** Has no content besides its members. */
        OBJECT,
        UNREADABLE
    }

    private static final List<Class<?>> VALUE_TYPES = List.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            BigInteger.class,
            BigDecimal.class,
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
            BitSet.class,
            Buffer.class);

    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            return classify(type);
        }
    };

    static Layout of(Object object) {
        return LAYOUTS.get(object.getClass());
    }

    /** Whether this is a collection that only one of its own class can match. */
    boolean isMoreThanElements() {
        return !members.isEmpty() && kind != shape;
    }

    boolean isLeaf() {
        return shape == Shape.NUMBER || shape == Shape.VALUE;
    }

    /** The elements of a sequence or a bag. */
    static Collection<?> elements(Object container) {
        if (container instanceof Collection<?> collection) {
            return collection;
        }
        if (container instanceof Object[] array) {
            return Arrays.asList(array);
        }
        if (container instanceof AtomicReferenceArray<?> array) {
            return listOf(array.length(), array::get);
        }
        Numbers numbers = Numbers.viewOf(container);
        return numbers != null
                ? listOf(numbers.size(), numbers::value)
                : listOf(Array.getLength(container), i -> Array.get(container, i));
    }

    static @Nullable Object content(Object optional) {
        if (optional instanceof OptionalDouble number) {
            return number.isPresent() ? number.getAsDouble() : null;
        }
        return ((Optional<?>) optional).orElse(null);
    }

    static boolean isJdk(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
    }

    static Layout classify(Class<?> type) {
        if (type == Double.class || type == Float.class || type == FloatValue.class) {
            return plain(Shape.NUMBER);
        }
        if (type == double[].class || type == float[].class || is(type, Numbers.class)) {
            return plain(Shape.NUMBERS);
        }
        if (is(type, DoubleBuffer.class) || is(type, FloatBuffer.class)) {
            return new Layout(Shape.NUMBERS, Buffer.class, List.of());
        }
        if (type.isArray() || type == AtomicReferenceArray.class) {
            return new Layout(Shape.SEQUENCE, is(type, Object[].class) ? Object[].class : type, List.of());
        }
        if (type == Optional.class || type == OptionalDouble.class) {
            return new Layout(Shape.OPTIONAL, type, List.of());
        }
        if (is(type, Enum.class) || (isJdk(type) && isValue(type))) {
            return plain(Shape.VALUE);
        }
        if (!type.isRecord() && (is(type, Collection.class) || is(type, Map.class))) {
            return container(type);
        }
        Class<?> kind = isJdk(type) && is(type, Map.Entry.class) ? Map.Entry.class : type;
        // A JDK class with no visible state, such as Object, can only be told apart by equals.
        return Member.allOf(type)
                .map(members ->
                        members.isEmpty() && isJdk(type) ? plain(Shape.VALUE) : new Layout(Shape.OBJECT, kind, members))
                .orElse(plain(Shape.UNREADABLE));
    }

    private static Layout container(Class<?> type) {
        boolean unordered =
                is(type, Set.class) || is(type, PriorityQueue.class) || is(type, PriorityBlockingQueue.class);
        Shape shape = is(type, Map.class) ? Shape.MAP : unordered ? Shape.BAG : Shape.SEQUENCE;
        CollectionFields fields = CollectionFields.of(type, shape == Shape.SEQUENCE);
        return Member.readable(fields.data())
                .map(data ->
                        Stream.concat(data.stream(), fields.suspects().stream()).toList())
                .map(members -> new Layout(shape, fields.isMoreThanElements() ? type : shape, members))
                .orElse(plain(Shape.UNREADABLE));
    }

    private static boolean isValue(Class<?> type) {
        return type.getPackageName().startsWith("java.time")
                || VALUE_TYPES.stream().anyMatch(value -> is(type, value));
    }

    private static boolean is(Class<?> type, Class<?> supertype) {
        return supertype.isAssignableFrom(type);
    }

    private static Layout plain(Shape shape) {
        return new Layout(shape, shape, List.of());
    }

    static List<@Nullable Object> listOf(int size, IntFunction<@Nullable Object> element) {
        return new AbstractList<@Nullable Object>() {
            @Override
            public @Nullable Object get(int index) {
                return element.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
