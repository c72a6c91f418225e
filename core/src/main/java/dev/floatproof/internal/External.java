package dev.floatproof.internal;

import java.util.function.Supplier;

/** A public type that is read as what its supplier gives, as a tensor or the content of a file is. */
public abstract class External extends Opaque<Supplier<Object>> {
    protected External(Supplier<Object> reading) {
        super(reading);
    }
}
