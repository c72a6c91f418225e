package dev.floatproof.accuracy;

import dev.floatproof.internal.report.Counts;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where real values come from.
 *
 * @param inDouble a function in double that is taken as exact for a float function, if that is the reference
 * @param builtIn the built-in reference, if it is one
 */
record Oracle(
        Function<Arguments, RealValue> source,
        Accuracy.@Nullable TernaryFunction inDouble,
        @Nullable Reference builtIn) {
    /** Beyond the first of these, lost digits are rounded up to the next: a library may set up anew for each precision. */
    private static final int[] LOST_DIGITS = {20, 80, 330};

    private static final int MAX_KNOWN = 4096;

    static Oracle of(Reference reference, Subject subject) {
        if (Objects.requireNonNull(reference, "reference is null").arity() != subject.arity()) {
            throw new IllegalArgumentException("Reference." + reference + " takes "
                    + Counts.of(reference.arity(), "argument") + ", but the function takes " + subject.arity());
        }
        // A sample meets the same whole numbers over and over, and there the value is often a double and slow to
        // confirm.
        Map<Arguments, RealValue> known = new ConcurrentHashMap<>();
        Function<Arguments, RealValue> exactly = at -> reference.realValue(at.x(), at.y());
        return new Oracle(
                at -> known.size() < MAX_KNOWN
                        ? known.computeIfAbsent(at, exactly)
                        : Objects.requireNonNullElseGet(known.get(at), () -> exactly.apply(at)),
                null,
                reference);
    }

    static Oracle of(Accuracy.RealTernaryFunction function) {
        return new Oracle(at -> confirmed(function, at), null, null);
    }

    static Oracle ofDoubles(Accuracy.TernaryFunction function) {
        return new Oracle(at -> RealValue.of(function.apply(at.x(), at.y(), at.z())), function, null);
    }

    static Oracle ofTable(List<Arguments> inputs, List<RealValue> answers) {
        if (answers.size() != inputs.size()) {
            throw new IllegalArgumentException("the table has " + Counts.of(inputs.size(), "input") + " but "
                    + Counts.of(answers.size(), "answer"));
        }
        Map<Arguments, RealValue> table = new HashMap<>();
        for (int i = 0; i < inputs.size(); i++) {
            RealValue earlier = table.put(inputs.get(i), answers.get(i));
            if (earlier != null && !earlier.isSameAs(answers.get(i))) {
                throw new IllegalArgumentException(
                        "row " + (i + 1) + " of the table repeats an input with another answer");
            }
        }
        return new Oracle(at -> Objects.requireNonNull(table.get(at)), null, null);
    }

    boolean hasEstimates() {
        return builtIn != null && builtIn.hasEstimate();
    }

    /** Returns whether every input needs decimal arithmetic. */
    boolean isSlow() {
        return inDouble == null && !hasEstimates();
    }

    private static RealValue confirmed(Accuracy.RealTernaryFunction function, Arguments at) {
        if (!at.first(3).stream().allMatch(Double::isFinite)) {
            throw new IllegalArgumentException("a BigDecimal function cannot take an infinity or a NaN");
        }
        // A large argument costs digits in range reduction, and a small one in cancellation.
        int decades =
                at.first(3).stream().mapToInt(Oracle::decadesFromOne).max().orElseThrow();
        int lostDigits = decades <= LOST_DIGITS[0] ? decades : LOST_DIGITS[decades <= LOST_DIGITS[1] ? 1 : 2];
        try {
            return RealValue.of(RisingPrecision.confirmUnknown(
                    precision -> function.apply(
                            new BigDecimal(at.x()), new BigDecimal(at.y()), new BigDecimal(at.z()), precision),
                    lostDigits));
        } catch (Undefined undefined) {
            return undefined.asValue();
        }
    }

    private static int decadesFromOne(double value) {
        return value == 0 ? 0 : (int) Math.ceil(Math.abs(StrictMath.log10(Math.abs(value))));
    }
}
