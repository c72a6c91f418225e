package dev.floatproof.accuracy;

import java.util.List;
import java.util.function.IntToDoubleFunction;

/** The arguments of one call. Those that a function does not take are {@link #UNUSED}. */
record Arguments(double x, double y, double z) {
    static final double UNUSED = 1;

    static Arguments of(double x) {
        return new Arguments(x, UNUSED, UNUSED);
    }

    static Arguments of(int arity, IntToDoubleFunction argument) {
        return new Arguments(
                argument.applyAsDouble(0),
                arity > 1 ? argument.applyAsDouble(1) : UNUSED,
                arity > 2 ? argument.applyAsDouble(2) : UNUSED);
    }

    List<Double> first(int count) {
        return List.of(x, y, z).subList(0, count);
    }
}
