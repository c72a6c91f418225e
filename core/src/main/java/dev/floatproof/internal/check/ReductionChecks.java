package dev.floatproof.internal.check;

import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Reduction;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.read.Reader;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks of sums, dot products and other reductions. */
public final class ReductionChecks {
    /** The seed of the shuffles where the user gives none. */
    public static final long DEFAULT_SEED = 1;

    private ReductionChecks() {}

    /** Within the rounding bound of the sum of a vector. */
    public static Check closeToSumOf(@Nullable Object terms) {
        Objects.requireNonNull(terms, "terms is null");
        return withinBound("sum", reader -> Reduction.sumOf(vector(terms, "terms", reader)));
    }

    /** Within the rounding bound of a dot product. */
    public static Check closeToDotProductOf(@Nullable Object x, @Nullable Object y) {
        Objects.requireNonNull(x, "x is null");
        Objects.requireNonNull(y, "y is null");
        return withinBound(
                "dot product", reader -> Reduction.dotProductOf(vector(x, "x", reader), vector(y, "y", reader)));
    }

    /** An array of the given type, which a function reduces to the same bits in every order tried. */
    public static <A> Check sameBitsInAnyOrder(
            Class<A> arrayType, Function<? super A, ? extends Number> reduction, long seed) {
        return new Check(
                new OrderIndependence<>(arrayType, Objects.requireNonNull(reduction, "reduction is null"), seed));
    }

    private static Numbers vector(Object value, String role, Reader reader) {
        Node node = reader.read(value, Place.ROOT);
        // A sum is the same in any order, and a dot product is not.
        Numbers numbers = node instanceof Node.Bag && !role.equals("terms") ? null : reader.vectorOf(node);
        if (numbers == null) {
            throw new IllegalArgumentException(
                    role + " must be a vector of floats or of doubles, but was " + Excerpts.kindOf(value));
        }
        return numbers;
    }

    private static Check withinBound(String name, Function<Reader, Reduction> read) {
        return ValueChecks.ofScalar(() -> "a number within the rounding bound of a " + name, (actual, options) -> {
            Reduction reduction = read.apply(options.expectedReader());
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
