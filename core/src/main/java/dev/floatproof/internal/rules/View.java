package dev.floatproof.internal.rules;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A user's replacement for each instance of a type. */
public record View<T>(Class<T> type, Function<? super T, ?> function) {
    /** Returns the replacement for an instance. */
    public @Nullable Object of(Object instance) {
        return function.apply(type.cast(instance));
    }
}
