package dev.floatproof.assertj;

import dev.floatproof.format.FloatFormat;
import org.assertj.core.api.Assertions;
import org.jspecify.annotations.Nullable;

/**
 * The entry point for AssertJ users. Import its {@code assertThat} in place of AssertJ's: every other type works as
 * before, and no existing assertion changes its verdict.
 */
public class FloatAssertions extends Assertions {
    /** For entry points of your own that extend this one. */
    protected FloatAssertions() {}

    /** Starts assertions on a double. */
    public static DoubleAssertion assertThat(double actual) {
        return new DoubleAssertion(actual);
    }

    /** Starts assertions on a boxed double. */
    public static DoubleAssertion assertThat(@Nullable Double actual) {
        return new DoubleAssertion(actual);
    }

    /** Starts assertions on a vector. */
    public static DoubleArrayAssertion assertThat(double @Nullable [] actual) {
        return new DoubleArrayAssertion(actual);
    }

    /** Starts assertions on a matrix. */
    public static DoubleMatrixAssertion assertThat(double @Nullable [][] actual) {
        return new DoubleMatrixAssertion(actual);
    }

    /** Starts assertions on a float. */
    public static FloatAssertion assertThat(float actual) {
        return new FloatAssertion(actual);
    }

    /** Starts assertions on a boxed float. */
    public static FloatAssertion assertThat(@Nullable Float actual) {
        return new FloatAssertion(actual);
    }

    /** Starts assertions on a vector. */
    public static FloatArrayAssertion assertThat(float @Nullable [] actual) {
        return new FloatArrayAssertion(actual);
    }

    /** Starts assertions on a matrix. */
    public static FloatMatrixAssertion assertThat(float @Nullable [][] actual) {
        return new FloatMatrixAssertion(actual);
    }

    /** Starts assertions on a 16-bit pattern. */
    public static BitsAssertion assertThatBits(short actual, FloatFormat format) {
        return new BitsAssertion(actual).inFormat(format);
    }

    /** Starts assertions on an 8-bit pattern. */
    public static BitsAssertion assertThatBits(byte actual, FloatFormat format) {
        return new BitsAssertion(actual).inFormat(format);
    }

    /** Starts assertions on a pattern written as a literal, zero- or sign-extended. */
    public static BitsAssertion assertThatBits(long actual, FloatFormat format) {
        return new BitsAssertion(actual).inFormat(format);
    }

    /** Starts assertions on 16-bit patterns. */
    public static BitsArrayAssertion assertThatBits(short @Nullable [] actual, FloatFormat format) {
        return new BitsArrayAssertion(actual).inFormat(format);
    }

    /** Starts assertions on 8-bit patterns. */
    public static BitsArrayAssertion assertThatBits(byte @Nullable [] actual, FloatFormat format) {
        return new BitsArrayAssertion(actual).inFormat(format);
    }

    /** Starts assertions on all the numbers inside an array, a collection or an object. */
    public static NumbersAssertion assertThatNumbersIn(@Nullable Object actual) {
        return new NumbersAssertion(actual);
    }
}
