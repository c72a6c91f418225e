package dev.floatproof.assertj;

import dev.floatproof.internal.exact.Scalars;
import org.assertj.core.api.WithAssertions;
import org.jspecify.annotations.Nullable;

/** For test classes that implement {@link WithAssertions}, whose {@code assertThat} hides any static one. */
public interface WithFloatAssertions extends WithAssertions {
    /** Starts assertions on a double. */
    default DoubleAssertion assertThatFloating(double actual) {
        return FloatAssertions.assertThat(actual);
    }

    /** Starts assertions on a boxed double. */
    default DoubleAssertion assertThatFloating(@Nullable Double actual) {
        return FloatAssertions.assertThat(actual);
    }

    /** Starts assertions on a vector. */
    default DoubleArrayAssertion assertThatFloating(double @Nullable [] actual) {
        return FloatAssertions.assertThat(actual);
    }

    /** Starts assertions on a matrix. */
    default DoubleMatrixAssertion assertThatFloating(double @Nullable [][] actual) {
        return FloatAssertions.assertThat(actual);
    }

    /** Starts assertions on a float. */
    default FloatAssertion assertThatFloating(float actual) {
        return FloatAssertions.assertThat(actual);
    }

    /** Starts assertions on a boxed float. */
    default FloatAssertion assertThatFloating(@Nullable Float actual) {
        return FloatAssertions.assertThat(actual);
    }

    /** Starts assertions on a vector. */
    default FloatArrayAssertion assertThatFloating(float @Nullable [] actual) {
        return FloatAssertions.assertThat(actual);
    }

    /** Starts assertions on a matrix. */
    default FloatMatrixAssertion assertThatFloating(float @Nullable [][] actual) {
        return FloatAssertions.assertThat(actual);
    }

    /** Judges an integer as a double, where Java would have rounded it to a float. Refuses one that is no double. */
    default DoubleAssertion assertThatFloating(long actual) {
        return assertThatFloating(Scalars.exactDouble(actual));
    }
}
