package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.report.Values;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where real values come from.
 *
 * @param estimate a double good to far less than a float ULP, if there is one, so that most floats need no more
 * @param estimated the reference that it stands for, unless it is the reference itself
 */
record Oracle(
        Source source,
        @Nullable DoubleBinaryOperator estimate,
        @Nullable Reference estimated) {
    interface Source {
        RealValue at(double x, double y);
    }

    static Oracle of(Reference reference, Subject subject) {
        if (Objects.requireNonNull(reference, "reference is null").arity() != subject.arity()) {
            throw new IllegalArgumentException("Reference." + reference + " takes "
                    + Values.count(reference.arity(), "argument") + ", but the function takes " + subject.arity());
        }
        return new Oracle(
                reference::realValue,
                subject.format() == FloatFormat.BINARY32 ? reference.estimate() : null,
                reference);
    }

    static Oracle of(Accuracy.RealBinaryFunction function) {
        return new Oracle(
                (x, y) -> {
                    if (!Double.isFinite(x) || !Double.isFinite(y)) {
                        throw new IllegalArgumentException("a BigDecimal function cannot take an infinity or a NaN");
                    }
                    // A large argument costs digits in range reduction, and a small one in cancellation.
                    int decades = Math.max(decadesFromOne(x), decadesFromOne(y));
                    return RealValue.of(Confirmation.confirmUnknown(
                            precision -> function.apply(new BigDecimal(x), new BigDecimal(y), precision), decades));
                },
                null,
                null);
    }

    static Oracle ofDoubles(DoubleBinaryOperator function) {
        return new Oracle((x, y) -> RealValue.of(function.applyAsDouble(x, y)), function, null);
    }

    static Oracle ofTable(double[] x, double @Nullable [] y, List<RealValue> answers) {
        if (answers.size() != x.length) {
            throw new IllegalArgumentException("the table has " + Values.count(x.length, "input") + " but "
                    + Values.count(answers.size(), "answer"));
        }
        Map<List<Double>, RealValue> table = new HashMap<>();
        for (int i = 0; i < x.length; i++) {
            RealValue earlier = table.put(List.of(x[i], y == null ? Subject.NO_Y : y[i]), answers.get(i));
            if (earlier != null && !earlier.equals(answers.get(i))) {
                throw new IllegalArgumentException("row " + i + " of the table repeats an input with another answer");
            }
        }
        return new Oracle((first, second) -> Objects.requireNonNull(table.get(List.of(first, second))), null, null);
    }

    private static int decadesFromOne(double value) {
        return value == 0 ? 0 : (int) Math.ceil(Math.abs(StrictMath.log10(Math.abs(value))));
    }
}
