package dev.floatproof.jqwik;

import java.util.stream.Stream;

/** A sample on its way to a simpler one. jqwik tries the candidates in order and goes on from the first that fails. */
interface Shrinking<S extends Shrinking<S>> {
    /** Each is strictly nearer than this one, since jqwik would cycle on equals. */
    Stream<S> candidates();

    /** What to offer when no more effort should be spent here. */
    default Stream<S> lastResort() {
        return Stream.empty();
    }

    /** Compared in lexicographic order. */
    long[] distance();
}
