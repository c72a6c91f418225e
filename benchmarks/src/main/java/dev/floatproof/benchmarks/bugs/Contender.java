package dev.floatproof.benchmarks.bugs;

import dev.floatproof.jqwik.FloatArbitraries;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** A source of numbers and arrays. */
enum Contender {
    /** What {@code @ForAll @AnyFloat} gives. */
    FLOATPROOF,
    STOCK_JQWIK,
    JQWIK_WITH_SPECIAL_VALUES,
    UNIFORM_BITS;

    Arbitrary<Double> numbers() {
        return switch (this) {
            case FLOATPROOF -> FloatArbitraries.doubles();
            case STOCK_JQWIK -> Arbitraries.doubles();
            case JQWIK_WITH_SPECIAL_VALUES -> Arbitraries.doubles().withStandardSpecialValues();
            case UNIFORM_BITS -> Arbitraries.randomValue(random -> Double.longBitsToDouble(random.nextLong()));
        };
    }

    Arbitrary<double[]> arrays() {
        return this == FLOATPROOF
                ? FloatArbitraries.doubleArraysOf(FloatArbitraries.doubles())
                : numbers().array(double[].class);
    }
}
