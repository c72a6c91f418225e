package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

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

    /** A function of three doubles. */
    @FunctionalInterface
    public interface TernaryFunction {
        /** Returns the result. */
        double apply(double x, double y, double z);
    }

    /** A function of three floats. */
    @FunctionalInterface
    public interface FloatTernaryFunction {
        /** Returns the result. */
        float apply(float x, float y, float z);
    }

    /**
     * A real function of one finite argument. It is called at rising precisions until its answers agree. Where it has no
     * value, it throws {@link Undefined}.
     */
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

    /** Like {@link RealFunction}, of three arguments. */
    @FunctionalInterface
    public interface RealTernaryFunction {
        /** Returns the value to the given precision, or exactly. */
        BigDecimal apply(BigDecimal x, BigDecimal y, BigDecimal z, MathContext precision);
    }

    /** Starts on a function of one double. */
    public static Unary of(DoubleUnaryOperator function) {
        Objects.requireNonNull(function, "function is null");
        return new Unary(new Subject(FloatFormat.BINARY64, 1, (x, y, z) -> function.applyAsDouble(x)));
    }

    /** Starts on a function of one float. */
    public static FloatUnary ofFloat(FloatFunction function) {
        Objects.requireNonNull(function, "function is null");
        return new FloatUnary(new Subject(FloatFormat.BINARY32, 1, (x, y, z) -> function.apply((float) x)));
    }

    /** Starts on a function of two doubles. */
    public static Binary ofBinary(DoubleBinaryOperator function) {
        Objects.requireNonNull(function, "function is null");
        return new Binary(new Subject(FloatFormat.BINARY64, 2, (x, y, z) -> function.applyAsDouble(x, y)));
    }

    /** Starts on a function of two floats. */
    public static FloatBinary ofFloatBinary(FloatBinaryFunction function) {
        Objects.requireNonNull(function, "function is null");
        return new FloatBinary(new Subject(FloatFormat.BINARY32, 2, (x, y, z) -> function.apply((float) x, (float) y)));
    }

    /** Starts on a function of three doubles. */
    public static Ternary ofTernary(TernaryFunction function) {
        return new Ternary(new Subject(FloatFormat.BINARY64, 3, Objects.requireNonNull(function, "function is null")));
    }

    /** Starts on a function of three floats. */
    public static Ternary ofFloatTernary(FloatTernaryFunction function) {
        Objects.requireNonNull(function, "function is null");
        return new Ternary(
                new Subject(FloatFormat.BINARY32, 3, (x, y, z) -> function.apply((float) x, (float) y, (float) z)));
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
                    Experiment.of(subject, Oracle.of((x, y, z, precision) -> reference.apply(x, precision))));
        }

        /**
         * Measures at the rows of a CSV file, each an input and then its answer. An input is rounded to the function's
         * format, and an answer is taken exactly as it is written.
         */
        public AccuracyResult againstTable(Path file) {
            return Tables.measure(subject, file);
        }

        /** Measures at the inputs of a table. */
        public AccuracyResult againstTable(double[] inputs, BigDecimal[] answers) {
            return Tables.measure(
                    subject,
                    GivenInputs.rowsOf(inputs),
                    Arrays.stream(answers).map(RealValue::of).toList());
        }

        /** Measures at the inputs of a table whose answers, which may be NaN or infinite, are taken as exact. */
        public AccuracyResult againstTable(double[] inputs, double[] answers) {
            return Tables.measure(
                    subject,
                    GivenInputs.rowsOf(inputs),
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
            return new UnarySweep(Experiment.of(subject, Oracle.ofDoubles((x, y, z) -> reference.applyAsDouble(x))));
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
            Objects.requireNonNull(reference, "reference is null");
            return new BinarySweep(
                    Experiment.of(subject, Oracle.of((x, y, z, precision) -> reference.apply(x, y, precision))));
        }

        /** Like {@link Unary#againstTable(Path)}, with two inputs in each row. */
        public AccuracyResult againstTable(Path file) {
            return Tables.measure(subject, file);
        }

        /** Measures at the pairs of a table. */
        public AccuracyResult againstTable(double[] x, double[] y, BigDecimal[] answers) {
            return Tables.measure(
                    subject,
                    GivenInputs.rowsOf(x, y),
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
            Objects.requireNonNull(reference, "reference is null");
            return new BinarySweep(
                    Experiment.of(subject, Oracle.ofDoubles((x, y, z) -> reference.applyAsDouble(x, y))));
        }
    }

    /** A function of three arguments that still needs its reference. */
    public static final class Ternary {
        private final Subject subject;

        private Ternary(Subject subject) {
            this.subject = subject;
        }

        /** Takes a reference of your own. */
        public TernarySweep against(RealTernaryFunction reference) {
            return new TernarySweep(
                    Experiment.of(subject, Oracle.of(Objects.requireNonNull(reference, "reference is null"))));
        }

        /** Like {@link Unary#againstTable(Path)}, with three inputs in each row. */
        public AccuracyResult againstTable(Path file) {
            return Tables.measure(subject, file);
        }
    }
}
