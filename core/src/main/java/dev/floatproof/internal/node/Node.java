package dev.floatproof.internal.node;

import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Place;
import java.util.AbstractList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One level of a value. The objects inside it are still unread, so a structure is never copied whole. */
public sealed interface Node
        permits Run,
                Node.Scalar,
                Node.Value,
                Node.Sequence,
                Node.Bag,
                Node.Entries,
                Node.Fields,
                Node.Extended,
                Node.Unreadable,
                Text,
                Line {
    /** Returns a list whose elements are fetched when they are wanted. */
    static <T extends @Nullable Object> List<T> listOf(int size, IntFunction<? extends T> element) {
        return new AbstractList<T>() {
            @Override
            public T get(int index) {
                return element.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    /** Returns where an element lies. A line of a text goes by its number. */
    static Place placeOf(@Nullable Object element, int index, Place parent) {
        return element instanceof Line line ? parent.inText("line " + line.number()) : parent.index(index);
    }

    /** Returns the elements of a run, a sequence or a bag, the lines of a text, and null for any other node. */
    default @Nullable Collection<?> elements() {
        return null;
    }

    /** A {@code Double}, a {@code Float}, a {@code FloatValue}, or one of the JDK's immutable integers and decimals. */
    record Scalar(Object number) implements Node {
        /** Returns whether this is a floating-point number. */
        public boolean isFloat() {
            return Scalars.isScalar(number);
        }
    }

    /** Something that holds no floats, so that {@code equals} decides. */
    record Value(@Nullable Object value) implements Node {
        /** What null is read as. */
        public static final Value NULL = new Value(null);

        /** Returns whether this is null or an empty optional. */
        public boolean isAbsent() {
            return value == null || value.equals(Optional.empty()) || value.equals(OptionalDouble.empty());
        }
    }

    /** Elements in order. */
    record Sequence(Collection<?> elements) implements Node {
        /** Returns a sequence whose elements are fetched when they are wanted. */
        public static Sequence of(int size, IntFunction<? extends @Nullable Object> element) {
            return new Sequence(Node.<@Nullable Object>listOf(size, element));
        }
    }

    /** Elements in no order. */
    record Bag(Collection<?> elements) implements Node {}

    /** Values by key. */
    record Entries(Map<?, ?> map) implements Node {}

    /**
     * Named parts of an object.
     *
     * @param kind equal for two objects that can be compared, which then have the same members
     */
    record Fields(Object kind, Object owner, List<Member> members) implements Node {}

    /** A collection or a library's type, with the fields that a user's class has added to that content. */
    record Extended(Fields added, Object content) implements Node {
        /** Returns whether the compiler added every field, as it does for an anonymous class's captured variables. */
        public boolean declaresNothing() {
            return added.members().stream().noneMatch(member -> member.origin() == Member.Origin.DECLARED);
        }
    }

    /** An object with fields that its module does not open. */
    record Unreadable(Class<?> type) implements Node {}
}
