package dev.floatproof.assertj;

import dev.floatproof.compare.check.Check;
import dev.floatproof.format.FloatFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Assertions on a {@code float[][]}, which may be ragged. Those inherited from AssertJ keep AssertJ's verdicts. */
public class FloatMatrixAssertion extends AbstractFloatMatrixAssertion<FloatMatrixAssertion, float[][]>
        implements ArrayAssertions<FloatMatrixAssertion> {
    private @Nullable FloatFormat format;

    /** Wraps a matrix. */
    public FloatMatrixAssertion(float @Nullable [][] actual) {
        super(actual);
    }

    /** Treats the actual as values of a narrower format from here on: ULPs count there, and any other value fails. */
    public FloatMatrixAssertion inFormat(FloatFormat format) {
        this.format = Objects.requireNonNull(format, "format is null");
        return this;
    }

    @Override
    @SuppressWarnings("exports")
    public FloatMatrixAssertion passes(Check check) {
        Verdicts.verify(info, actual, format, check);
        return this;
    }
}
