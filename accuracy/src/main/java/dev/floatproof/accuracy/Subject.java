package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.report.Failures;
import dev.floatproof.internal.report.Values;
import java.util.function.DoubleBinaryOperator;

/** The function under test. One of a single argument ignores {@code y}, which is then {@link #NO_Y}. */
record Subject(FloatFormat format, int arity, DoubleBinaryOperator function) {
    static final double NO_Y = 1;

    double apply(double x, double y) {
        try {
            return function.applyAsDouble(x, y);
        } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
            throw threw(x, y, thrown);
        }
    }

    /** The input as Java code. */
    String literal(double x, double y) {
        return arity == 1 ? literal(x) : "(" + literal(x) + ", " + literal(y) + ")";
    }

    String literal(double value) {
        return Values.literal(format.round(value));
    }

    private AssertionError threw(double x, double y, Throwable thrown) {
        return Failures.error("the function threw " + thrown + " at " + literal(x, y), thrown);
    }
}
