package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Measures how far a function is from the real one, over many inputs.
 *
 * <pre>{@code
 * Accuracy.of(StrictMath::exp).against(Reference.EXP).over(-700, 700).assertWithinUlps(1);    // passes
 * Accuracy.of(StrictMath::exp).against(Reference.EXP).over(-700, 700).assertWithinUlps(0.5);  // fails
 * }</pre>
 */
public final class Accuracy {
    private Accuracy() {}

    /** A function of one float. */
    @FunctionalInterface
    public interface FloatFunction {
        /** Returns the result. */
        float apply(float x);
    }

    /** A function of two floats. */
    @FunctionalInterface
    public interface FloatBinaryFunction {
        /** Returns the result. */
        float apply(float x, float y);
    }

    /** A real function of one finite argument. It is called at rising precisions until its answers agree. */
    @FunctionalInterface
    public interface RealFunction {
        /** Returns the value to the given precision, or exactly. */
        BigDecimal apply(BigDecimal x, MathContext precision);
    }

    /** Like {@link RealFunction}, of two arguments. */
    @FunctionalInterface
    public interface RealBinaryFunction {
        /** Returns the value to the given precision, or exactly. */
        BigDecimal apply(BigDecimal x, BigDecimal y, MathContext precision);
    }

    /** Starts on a function of one double. */
    public static Unary of(DoubleUnaryOperator function) {
        Objects.requireNonNull(function, "function is null");
        return new Unary(new Subject(FloatFormat.BINARY64, 1, (x, y) -> function.applyAsDouble(x)));
    }

    /** Starts on a function of one float. */
    public static FloatUnary ofFloat(FloatFunction function) {
        Objects.requireNonNull(function, "function is null");
        return new FloatUnary(new Subject(FloatFormat.BINARY32, 1, (x, y) -> function.apply((float) x)));
    }

    /** Starts on a function of two doubles. */
    public static Binary ofBinary(DoubleBinaryOperator function) {
        return new Binary(new Subject(FloatFormat.BINARY64, 2, Objects.requireNonNull(function, "function is null")));
    }

    /** Starts on a function of two floats. */
    public static FloatBinary ofFloatBinary(FloatBinaryFunction function) {
        Objects.requireNonNull(function, "function is null");
        return new FloatBinary(new Subject(FloatFormat.BINARY32, 2, (x, y) -> function.apply((float) x, (float) y)));
    }

    /** A function of one argument that still needs its reference. */
    public static sealed class Unary {
        final Subject subject;

        private Unary(Subject subject) {
            this.subject = subject;
        }

        /** Takes a built-in reference of one argument. */
        public UnarySweep against(Reference reference) {
            return new UnarySweep(Experiment.of(subject, Oracle.of(reference, subject)));
        }

        /** Takes a reference of your own. */
        public UnarySweep against(RealFunction reference) {
            Objects.requireNonNull(reference, "reference is null");
            return new UnarySweep(
                    Experiment.of(subject, Oracle.of((x, y, precision) -> reference.apply(x, precision))));
        }

        /** Measures at the inputs of a table. */
        public AccuracyResult againstTable(double[] inputs, BigDecimal[] answers) {
            return table(
                    subject,
                    inputs,
                    null,
                    Arrays.stream(answers).map(RealValue::of).toList());
        }

        /** Measures at the inputs of a table whose answers, which may be NaN or infinite, are taken as exact. */
        public AccuracyResult againstTable(double[] inputs, double[] answers) {
            return table(
                    subject,
                    inputs,
                    null,
                    Arrays.stream(answers).mapToObj(RealValue::of).toList());
        }
    }

    /** A function of one float that still needs its reference. */
    public static final class FloatUnary extends Unary {
        private FloatUnary(Subject subject) {
            super(subject);
        }

        /** Takes a double function as exact, which it is to about 1e-8 float ULPs if it is good to a few of its own. */
        public UnarySweep against(DoubleUnaryOperator reference) {
            Objects.requireNonNull(reference, "reference is null");
            return new UnarySweep(Experiment.of(subject, Oracle.ofDoubles((x, y) -> reference.applyAsDouble(x))));
        }
    }

    /** A function of two arguments that still needs its reference. */
    public static sealed class Binary {
        final Subject subject;

        private Binary(Subject subject) {
            this.subject = subject;
        }

        /** Takes a built-in reference of two arguments. */
        public BinarySweep against(Reference reference) {
            return new BinarySweep(Experiment.of(subject, Oracle.of(reference, subject)));
        }

        /** Takes a reference of your own. */
        public BinarySweep against(RealBinaryFunction reference) {
            return new BinarySweep(
                    Experiment.of(subject, Oracle.of(Objects.requireNonNull(reference, "reference is null"))));
        }

        /** Measures at the pairs of a table. */
        public AccuracyResult againstTable(double[] x, double[] y, BigDecimal[] answers) {
            return table(
                    subject,
                    x,
                    Objects.requireNonNull(y, "y is null"),
                    Arrays.stream(answers).map(RealValue::of).toList());
        }
    }

    /** A function of two floats that still needs its reference. */
    public static final class FloatBinary extends Binary {
        private FloatBinary(Subject subject) {
            super(subject);
        }

        /** Takes a double function as exact. */
        public BinarySweep against(DoubleBinaryOperator reference) {
            return new BinarySweep(
                    Experiment.of(subject, Oracle.ofDoubles(Objects.requireNonNull(reference, "reference is null"))));
        }
    }

    private static AccuracyResult table(Subject subject, double[] x, double @Nullable [] y, List<RealValue> answers) {
        GivenInputs inputs = new GivenInputs(subject.format(), x, y);
        return Experiment.of(subject, Oracle.ofTable(x, y, answers)).run(inputs);
    }
}
