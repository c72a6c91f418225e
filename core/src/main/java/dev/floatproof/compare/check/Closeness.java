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

    private final boolean mayBePattern;

    /** A {@code Short} or a {@code Byte} turns into a bit pattern once a format is named. */
    static Closeness of(@Nullable Number expected, Criterion criterion) {
        return new Closeness(
                Scalars.exactDouble(expected, "expected"),
                criterion,
                expected instanceof Short || expected instanceof Byte);
    }

    Closeness(double expected, Criterion criterion) {
        this(expected, criterion, false);
    }

    private Closeness(double expected, Criterion criterion, boolean mayBePattern) {
        if (criterion instanceof Criterion.Outside) {
            // Refuses a vacuous tolerance now, whatever the actual turns out to be.
            boolean unused = criterion.accepts(FloatFormat.BINARY64, expected, expected);
        }
        this.mayBePattern = mayBePattern;
        this.expected = expected;
        this.criterion = criterion;
    }

    @Override
    Check withExpectedIn(FloatFormat format) {
        return mayBePattern ? new Closeness(format.fromBits((long) expected).doubleValue(), criterion) : this;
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

    /** To a tolerance, one NaN is as good as another. */
    @Override
    @Nullable
    Mismatch judgeUnfitNaN(FloatValue nan, FloatFormat format) {
        return judge(format.round(nan));
    }
}
