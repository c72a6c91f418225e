package org.example;

import dev.floatproof.jqwik.Subnormal;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Fails on purpose. */
class FalsifiedTest {
    @Property
    boolean neverTiny(@ForAll @Subnormal float x) {
        return Math.abs(x) >= Float.MIN_NORMAL;
    }
}
