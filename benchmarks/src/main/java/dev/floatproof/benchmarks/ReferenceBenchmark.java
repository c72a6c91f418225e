package dev.floatproof.benchmarks;

import dev.floatproof.accuracy.Accuracy;
import dev.floatproof.accuracy.Reference;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;

/** The time for each input of a default sweep. {@code mpfr-peer} gives MPFR's, on the same ranges. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(1_000_000)
public class ReferenceBenchmark extends Measured {
    @Param({
        "EXP", "EXP2", "EXPM1", "LOG", "LOG2", "LOG10", "LOG1P", "SIN", "COS", "TAN", "ASIN", "ACOS", "ATAN", "SINH",
        "COSH", "TANH", "ASINH", "ACOSH", "ATANH", "SQRT", "CBRT", "POW", "HYPOT", "ATAN2"
    })
    String function = "";

    /** The function under test is the cheapest there is, since the peer's loop calls none. */
    @Benchmark
    public Object sweep() {
        Reference reference = Reference.valueOf(function);
        boolean isBelowOne = Set.of("ASIN", "ACOS", "ATANH").contains(function);
        return Set.of("POW", "HYPOT", "ATAN2").contains(function)
                ? Accuracy.ofBinary((x, y) -> x).against(reference).over(1.1, 20)
                : Accuracy.of(x -> x).against(reference).over(isBelowOne ? 0.01 : 1.1, isBelowOne ? 0.99 : 20);
    }
}
