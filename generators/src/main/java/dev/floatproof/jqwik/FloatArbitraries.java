package dev.floatproof.jqwik;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.PatternTables;
import java.math.BigDecimal;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;
import net.jqwik.api.arbitraries.SizableArbitrary;

/** Arbitraries on raw bits, which reach every kind of floating-point value. */
public final class FloatArbitraries {
    private FloatArbitraries() {}

    /** Returns any double: special values, subnormals, NaN payloads, landmarks, typed decimals and more. */
    public static FloatingArbitrary<Double> doubles() {
        return new FloatingArbitrary<>(Domain.all(FloatFormat.BINARY64), Double.class);
    }

    /** Returns any float, in the same mixture as {@link #doubles}. */
    public static FloatingArbitrary<Float> floats() {
        return new FloatingArbitrary<>(Domain.all(FloatFormat.BINARY32), Float.class);
    }

    /** Returns any value of a format. The 8- and 16-bit formats can be generated exhaustively. */
    public static FloatingArbitrary<FloatValue> valuesOf(FloatFormat format) {
        return new FloatingArbitrary<>(Domain.all(format), FloatValue.class);
    }

    /** Returns any pattern of a 16-bit format. */
    public static FloatingArbitrary<Short> shortBitsOf(FloatFormat format) {
        PatternTables.requireWidth(format, Short.SIZE);
        return new FloatingArbitrary<>(Domain.all(format), Short.class);
    }

    /** Returns any pattern of an 8-bit format. */
    public static FloatingArbitrary<Byte> byteBitsOf(FloatFormat format) {
        PatternTables.requireWidth(format, Byte.SIZE);
        return new FloatingArbitrary<>(Domain.all(format), Byte.class);
    }

    /** Returns the doubles halfway between two values of a narrower format, and the double on either side of each. */
    public static Arbitrary<Double> doubleTiesOf(FloatFormat narrower) {
        return tiesOf(narrower, FloatFormat.BINARY64).map(FloatValue::doubleValue);
    }

    /** Returns the floats halfway between two values of a narrower format, and the float on either side of each. */
    public static Arbitrary<Float> floatTiesOf(FloatFormat narrower) {
        return tiesOf(narrower, FloatFormat.BINARY32).map(FloatValue::floatValue);
    }

    /** Like {@link #doubleTiesOf}, in any wider format. The ties include those at overflow and at underflow to zero. */
    public static Arbitrary<FloatValue> tiesOf(FloatFormat narrower, FloatFormat wider) {
        if (narrower.precision() + 2 > wider.precision() || narrower.exponentBits() > wider.exponentBits()) {
            throw new IllegalArgumentException(
                    wider.describe() + " cannot hold the ties of " + narrower.describe() + " and their neighbours");
        }
        return Combinators.combine(valuesOf(narrower).finite(), Arbitraries.of(0, -1, 1))
                .as((value, side) -> {
                    FloatValue tie =
                            wider.round(value.abs().exactValue().add(value.ulp().divide(BigDecimal.valueOf(2))));
                    FloatValue beside = side == 0 ? tie : side < 0 ? tie.nextDown() : tie.nextUp();
                    return value.isNegative() ? beside.negate() : beside;
                });
    }

    /** Returns two values that are often equal, negated, adjacent or nearly equal, and that shrink together. */
    @SuppressWarnings("unchecked") // a tuple of the elements' type
    public static <T> Arbitrary<Tuple.Tuple2<T, T>> pairsOf(FloatingArbitrary<T> elements) {
        return (Arbitrary<Tuple.Tuple2<T, T>>)
                (Arbitrary<?>) new SequenceArbitrary<>(elements, Tuple.Tuple2.class).ofSize(2);
    }

    /** Returns arrays, mostly short, with repeats, cancellation and mixed magnitudes. */
    public static SequenceArbitrary<double[]> doubleArraysOf(FloatingArbitrary<Double> elements) {
        return new SequenceArbitrary<>(elements, double[].class);
    }

    /** Like {@link #doubleArraysOf(FloatingArbitrary)}. */
    public static SequenceArbitrary<float[]> floatArraysOf(FloatingArbitrary<Float> elements) {
        return new SequenceArbitrary<>(elements, float[].class);
    }

    /** Like {@link #doubleArraysOf(FloatingArbitrary)}, as mutable lists. */
    @SuppressWarnings("unchecked") // a list of the elements' type
    public static <T> SequenceArbitrary<List<T>> listsOf(FloatingArbitrary<T> elements) {
        return (SequenceArbitrary<List<T>>) (SequenceArbitrary<?>) new SequenceArbitrary<>(elements, List.class);
    }

    /** Returns arrays of any arbitrary's doubles. Only those of a {@link FloatingArbitrary} are related to each other. */
    public static SizableArbitrary<double[]> doubleArraysOf(Arbitrary<Double> elements) {
        return elements instanceof FloatingArbitrary<Double> numbers
                ? doubleArraysOf(numbers)
                : elements.array(double[].class);
    }

    /** Like {@link #doubleArraysOf(Arbitrary)}. */
    public static SizableArbitrary<float[]> floatArraysOf(Arbitrary<Float> elements) {
        return elements instanceof FloatingArbitrary<Float> numbers
                ? floatArraysOf(numbers)
                : elements.array(float[].class);
    }

    /** Like {@link #doubleArraysOf(Arbitrary)}, as mutable lists. */
    public static <T> SizableArbitrary<List<T>> listsOf(Arbitrary<T> elements) {
        return elements instanceof FloatingArbitrary<T> numbers ? listsOf(numbers) : elements.list();
    }
}
