package dev.floatproof.compare.check;

import dev.floatproof.compare.exact.Reduction;
import dev.floatproof.compare.mismatch.Mismatch;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks of sums, dot products and other reductions. */
public final class ReductionChecks {
    /** The seed of the shuffles where the user gives none. */
    public static final long DEFAULT_SEED = 1;

    private ReductionChecks() {}

    /** Within the rounding bound of the sum of a {@code float[]} or {@code double[]}. */
    public static Check closeToSumOf(@Nullable Object terms) {
        return withinBound(Reduction.sumOf(terms));
    }

    /** Within the rounding bound of a dot product. */
    public static Check closeToDotProductOf(@Nullable Object x, @Nullable Object y) {
        return withinBound(Reduction.dotProductOf(x, y));
    }

    /** An array of the given type, which a function reduces to the same bits in every order tried. */
    public static <A> Check sameBitsInAnyOrder(
            Class<A> arrayType, Function<? super A, ? extends Number> reduction, long seed) {
        return new OrderIndependence<>(arrayType, Objects.requireNonNull(reduction, "reduction is null"), seed);
    }

    private static Check withinBound(Reduction reduction) {
        return new ScalarCheck(() -> "a number within the rounding bound of a " + reduction.describe(), actual -> {
            BigDecimal bound = reduction.errorBound(actual.format());
            BigDecimal exact = reduction.exactValue();
            boolean inside = actual.isFinite()
                    && actual.exactValue().subtract(exact).abs().compareTo(bound) <= 0;
            return inside
                    ? null
                    : new Mismatch.OutsideBound(actual, reduction.describe(), exact, reduction.magnitude(), bound);
        });
    }
}
