package dev.floatproof.internal.node;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A part of an object, and the way to get it.
 *
 * @param name empty for the content of an optional, which adds no step to a path
 */
public record Member(String name, Function<Object, @Nullable Object> getter, Origin origin) {
    /** Who put a member into its class. */
    public enum Origin {
        DECLARED,
        /** The compiler, for a captured variable or a delegate. */
        CAPTURED,
        /** The compiler, for an inner class's outer instance. */
        OUTER
    }

    /** Makes a declared member. */
    public Member(String name, Function<Object, @Nullable Object> getter) {
        this(name, getter, Origin.DECLARED);
    }

    /** Returns this member's value in an object. */
    public @Nullable Object of(Object owner) {
        return getter.apply(owner);
    }
}
