package dev.floatproof.compare.check;

import dev.floatproof.compare.exact.Scalars;
import dev.floatproof.compare.mismatch.Criterion;
import dev.floatproof.compare.mismatch.Mismatch;
import dev.floatproof.compare.mismatch.ScalarMismatch;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One number against another. */
final class Closeness extends Check {
    private final double expected;
    private final Criterion criterion;

    Closeness(double expected, Criterion criterion) {
        this.expected = expected;
        this.criterion = criterion;
    }

    @Override
    public String goal() {
        return "a number " + criterion.describe() + " " + FloatValue.of(expected);
    }

    @Override
    @Nullable
    Mismatch judge(Object actual) {
        if (!Scalars.isScalar(actual)) {
            return wrong(actual);
        }
        FloatFormat format = Scalars.formatOf(actual);
        return criterion.forFormat(format).accepts(format, Scalars.widen(actual), expected)
                ? null
                : ScalarMismatch.of(
                        Objects.requireNonNull(Scalars.valueOf(actual)), FloatValue.of(expected), criterion);
    }
}
