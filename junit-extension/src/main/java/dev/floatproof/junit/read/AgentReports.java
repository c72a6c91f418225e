package dev.floatproof.junit.read;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.check.Checks;
import dev.floatproof.internal.exact.Scalars;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What the agent reuses of the extension's reading. Each report is text that begins with {@code Floatproof:}. */
public final class AgentReports {
    private AgentReports() {}

    /** Returns the reports on what one failure's own message says. */
    public static List<String> ofMessage(Throwable failure) {
        return FailureReader.readOwn(failure).stream()
                .map(finding -> "Floatproof: " + finding.text())
                .toList();
    }

    /**
     * Returns the report on the arguments of an assertion that has just failed.
     *
     * @param delta the absolute delta; NaN for an assertion that has none
     */
    public static Optional<String> ofValues(Object expected, Object actual, double delta) {
        Supplier<Optional<String>> report = () -> withDelta(expected, actual, delta)
                .or(() -> Finding.between(expected, actual)
                        .map(finding -> Double.isNaN(delta)
                                ? finding
                                : finding.with("delta", FloatValue.of(delta).toString())))
                .map(finding -> "Floatproof: " + finding.text());
        Class<?> element = actual.getClass();
        while (element.isArray()) {
            element = element.getComponentType();
        }
        return element.isPrimitive() || Scalars.isScalar(actual) ? report.get() : TimeLimit.run(report::get);
    }

    private static Optional<Finding> withDelta(Object expected, Object actual, double delta) {
        if (!(delta >= 0) || Double.isInfinite(delta)) {
            return Optional.empty();
        }
        // Every library passes two NaNs in an array.
        Tolerance tolerance = Scalars.isScalar(actual)
                ? Tolerance.absolute(delta)
                : Tolerance.absolute(delta).orBothNaN();
        return Optional.ofNullable(Checks.closeTo(expected, tolerance).against(actual))
                .map(mismatch -> new Finding(mismatch, List.of()));
    }
}
