package dev.floatproof.internal;

/** Opens an {@link Opaque} type. It is a class of its own, since a static method there would be inherited into the API. */
public final class Contents {
    private Contents() {}

    /** Returns what the object holds. */
    public static <T> T of(Opaque<T> opaque) {
        return opaque.content;
    }
}
