package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.report.Failures;
import dev.floatproof.internal.report.Values;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The function under test.
 *
 * @param exclusion the inputs at which it is never called, if there are any
 */
record Subject(
        FloatFormat format,
        int arity,
        Accuracy.TernaryFunction function,
        @Nullable Predicate<Arguments> exclusion) {
    Subject(FloatFormat format, int arity, Accuracy.TernaryFunction function) {
        this(format, arity, function, null);
    }

    Subject excluding(Predicate<Arguments> more) {
        return new Subject(format, arity, function, exclusion == null ? more : exclusion.or(more));
    }

    boolean excludes(Arguments at) {
        return exclusion != null && exclusion.test(at);
    }

    double apply(Arguments at) {
        return apply(at.x(), at.y(), at.z());
    }

    double apply(double x, double y, double z) {
        try {
            return function.apply(x, y, z);
        } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
            throw threw(new Arguments(x, y, z), thrown);
        }
    }

    /** The input as Java code. */
    String literal(Arguments at) {
        return arity == 1
                ? literal(at.x())
                : at.first(arity).stream().map(this::literal).collect(Collectors.joining(", ", "(", ")"));
    }

    String literal(double value) {
        return Values.literal(format.round(value));
    }

    private AssertionError threw(Arguments at, Throwable thrown) {
        return Failures.error("the function threw " + thrown + " at " + literal(at), thrown);
    }
}
