package dev.floatproof.compare.graph;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Two objects, by identity, and the rules under which they meet. */
record Visit(Object actual, Object expected, Scope scope) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Visit that
                && actual == that.actual
                && expected == that.expected
                && Objects.equals(scope, that.scope);
    }

    @Override
    public int hashCode() {
        return 31 * System.identityHashCode(actual) + System.identityHashCode(expected);
    }
}
