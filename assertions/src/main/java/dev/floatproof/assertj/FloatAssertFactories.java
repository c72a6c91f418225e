package dev.floatproof.assertj;

import org.assertj.core.api.InstanceOfAssertFactory;

/** Factories that lead from AssertJ's {@code asInstanceOf} and {@code extracting} to Floatproof's assertions. The prefix keeps them apart from AssertJ's own, which every entry point inherits. */
public final class FloatAssertFactories {
    /** For a {@code Double}. */
    public static final InstanceOfAssertFactory<Double, DoubleAssertion> AS_DOUBLE =
            new InstanceOfAssertFactory<>(Double.class, DoubleAssertion::new);

    /** For a {@code Float}. */
    public static final InstanceOfAssertFactory<Float, FloatAssertion> AS_FLOAT =
            new InstanceOfAssertFactory<>(Float.class, FloatAssertion::new);

    /** For a {@code double[]}. */
    public static final InstanceOfAssertFactory<double[], DoubleArrayAssertion> AS_DOUBLE_ARRAY =
            new InstanceOfAssertFactory<>(double[].class, DoubleArrayAssertion::new);

    /** For a {@code float[]}. */
    public static final InstanceOfAssertFactory<float[], FloatArrayAssertion> AS_FLOAT_ARRAY =
            new InstanceOfAssertFactory<>(float[].class, FloatArrayAssertion::new);

    /** For a {@code double[][]}. */
    public static final InstanceOfAssertFactory<double[][], DoubleMatrixAssertion> AS_DOUBLE_MATRIX =
            new InstanceOfAssertFactory<>(double[][].class, DoubleMatrixAssertion::new);

    /** For a {@code float[][]}. */
    public static final InstanceOfAssertFactory<float[][], FloatMatrixAssertion> AS_FLOAT_MATRIX =
            new InstanceOfAssertFactory<>(float[][].class, FloatMatrixAssertion::new);

    /** For the numbers inside anything. */
    public static final InstanceOfAssertFactory<Object, NumbersAssertion> AS_NUMBERS =
            new InstanceOfAssertFactory<>(Object.class, NumbersAssertion::new);

    private FloatAssertFactories() {}
}
