package dev.floatproof.compare.check;

import dev.floatproof.compare.bulk.Rows;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.compare.exact.Scalars;
import dev.floatproof.compare.mismatch.Mismatch;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** No number of an array has a fault. A single number goes to a check of its own. */
final class FaultCheck extends Check {
    private final Supplier<String> name;
    private final Rows.Fault fault;
    private final Check scalar;

    FaultCheck(Supplier<String> name, Rows.Fault fault, Check scalar) {
        this.name = name;
        this.fault = fault;
        this.scalar = scalar;
    }

    @Override
    public String goal() {
        return scalar.goal() + " throughout a vector or a matrix";
    }

    @Override
    @Nullable
    Mismatch judge(Object actual) {
        if (Scalars.isScalar(actual)) {
            return scalar.judge(actual);
        }
        Numbers vector = Numbers.vectorOf(actual);
        Rows rows = Rows.of(vector != null ? vector : actual);
        if (rows != null) {
            return rows.offenders(name, fault);
        }
        int nullRow = actual instanceof Object[] array ? Arrays.asList(array).indexOf(null) : -1;
        return nullRow < 0 ? wrong(actual) : new Mismatch.WrongActual(goal(), "null at [" + nullRow + "]");
    }
}
