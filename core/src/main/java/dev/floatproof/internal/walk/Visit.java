package dev.floatproof.internal.walk;

import org.jspecify.annotations.Nullable;

/** A meeting of two objects, equal to any other meeting of the same two. As a frame, it ends when all above it have. */
final class Visit implements Frame {
    private final Object actual;
    private final Object expected;
    final Scope scope;

    /** A meeting of the same two under other rules. */
    @Nullable
    Visit earlier;

    boolean isOpen = true;

    Visit(Object actual, Object expected, Scope scope) {
        this.actual = actual;
        this.expected = expected;
        this.scope = scope;
    }

    @Override
    public boolean advance() {
        isOpen = false;
        return false;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // a meeting is of two instances
    public boolean equals(@Nullable Object other) {
        return other instanceof Visit that && actual == that.actual && expected == that.expected;
    }

    @Override
    public int hashCode() {
        return 31 * System.identityHashCode(actual) + System.identityHashCode(expected);
    }
}
