package dev.floatproof.assertj;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Scalars;
import org.assertj.core.api.Double2DArrayAssert;
import org.assertj.core.api.Float2DArrayAssert;
import org.assertj.core.api.SoftAssertionsProvider;
import org.jspecify.annotations.Nullable;

/**
 * Floatproof's soft assertions, to mix into a soft assertions class of your own. They have a second name because
 * AssertJ's soft {@code assertThat(double)} cannot be overridden.
 */
public interface FloatSoftAssertionsProvider extends SoftAssertionsProvider {
    /** Starts soft assertions on a double. */
    default DoubleAssertion assertThatFloating(double actual) {
        return proxy(DoubleAssertion.class, Double.class, actual);
    }

    /** Starts soft assertions on a boxed double. */
    default DoubleAssertion assertThatFloating(@Nullable Double actual) {
        return proxy(DoubleAssertion.class, Double.class, actual);
    }

    /** Starts soft assertions on a vector. */
    default DoubleArrayAssertion assertThatFloating(double @Nullable [] actual) {
        return proxy(DoubleArrayAssertion.class, double[].class, actual);
    }

    /** Starts soft assertions on a matrix. */
    default DoubleMatrixAssertion assertThatFloating(double @Nullable [][] actual) {
        return (DoubleMatrixAssertion)
                proxy(asSupertype(DoubleMatrixAssertion.class, Double2DArrayAssert.class), double[][].class, actual);
    }

    /** Starts soft assertions on a float. */
    default FloatAssertion assertThatFloating(float actual) {
        return proxy(FloatAssertion.class, Float.class, actual);
    }

    /** Starts soft assertions on a boxed float. */
    default FloatAssertion assertThatFloating(@Nullable Float actual) {
        return proxy(FloatAssertion.class, Float.class, actual);
    }

    /** Starts soft assertions on a vector. */
    default FloatArrayAssertion assertThatFloating(float @Nullable [] actual) {
        return proxy(FloatArrayAssertion.class, float[].class, actual);
    }

    /** Starts soft assertions on a matrix. */
    default FloatMatrixAssertion assertThatFloating(float @Nullable [][] actual) {
        return (FloatMatrixAssertion)
                proxy(asSupertype(FloatMatrixAssertion.class, Float2DArrayAssert.class), float[][].class, actual);
    }

    /** Judges an integer as a double, where Java would have rounded it to a float. Refuses one that is no double. */
    default DoubleAssertion assertThatFloating(long actual) {
        return assertThatFloating(Scalars.exactDouble(actual));
    }

    /** Starts soft assertions on a 16-bit pattern. */
    default BitsAssertion assertThatBits(short actual, FloatFormat format) {
        return proxy(BitsAssertion.class, Number.class, actual).inFormat(format);
    }

    /** Starts soft assertions on an 8-bit pattern. */
    default BitsAssertion assertThatBits(byte actual, FloatFormat format) {
        return proxy(BitsAssertion.class, Number.class, actual).inFormat(format);
    }

    /** Starts soft assertions on a pattern written as a literal, zero- or sign-extended. */
    default BitsAssertion assertThatBits(long actual, FloatFormat format) {
        return proxy(BitsAssertion.class, Number.class, actual).inFormat(format);
    }

    /** Starts soft assertions on 16-bit patterns. */
    default BitsArrayAssertion assertThatBits(short @Nullable [] actual, FloatFormat format) {
        return proxy(BitsArrayAssertion.class, Object.class, actual).inFormat(format);
    }

    /** Starts soft assertions on 8-bit patterns. */
    default BitsArrayAssertion assertThatBits(byte @Nullable [] actual, FloatFormat format) {
        return proxy(BitsArrayAssertion.class, Object.class, actual).inFormat(format);
    }

    /** Starts soft assertions on all the numbers inside an array, a collection or an object. */
    default NumbersAssertion assertThatNumbersIn(@Nullable Object actual) {
        return proxy(NumbersAssertion.class, Object.class, actual);
    }

    /** {@code proxy} wants a class that is its own self type, and AssertJ's matrix assertions fix that to themselves. */
    @SuppressWarnings({"unchecked", "UnusedVariable"})
    private static <T> Class<T> asSupertype(Class<? extends T> type, Class<T> supertype) {
        return (Class<T>) type;
    }
}
