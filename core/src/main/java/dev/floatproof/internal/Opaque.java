package dev.floatproof.internal;

/**
 * The base of a public type whose content Floatproof's other packages read, through {@link Contents}, and users do not.
 *
 * @param <T> the content
 */
public abstract class Opaque<T> {
    final T content;

    protected Opaque(T content) {
        this.content = content;
    }
}
