package dev.floatproof.agent;

import dev.floatproof.compare.Ulps;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import dev.floatproof.internal.report.Counts;
import dev.floatproof.internal.report.Fact;
import dev.floatproof.internal.report.Report;
import dev.floatproof.internal.report.Reports;
import dev.floatproof.internal.report.Values;
import java.util.List;

/** A comparison in test code that took the way to a failure. */
record Condition(Site site, double left, double right, double minuend, double subtrahend) {
    /**
     * What the rewriter found out about a comparison.
     *
     * @param sideWithDifference {@code left} or {@code right} if that operand was made from {@code |a - b|}; else empty
     */
    record Shape(int failingLine, boolean isFloat, String sideWithDifference, boolean isFloatDifference) {}

    /** Returns whether a failure was thrown from the very line that this comparison leads to. */
    boolean decided(Throwable failure) {
        for (StackTraceElement frame : failure.getStackTrace()) {
            String name = frame.getClassName().replace('.', '/');
            if (name.equals(site.className()) && frame.getMethodName().equals(site.method())) {
                return Math.max(frame.getLineNumber(), 0) == shape().failingLine;
            }
        }
        return false;
    }

    String report() {
        FloatValue first = valueOf(left, shape().isFloat);
        FloatValue second = valueOf(right, shape().isFloat);
        String relation = left < right
                ? " is below "
                : left == right ? " equals " : left > right ? " is above " : " is unordered with ";
        Report report = new Report(
                "the comparison at " + site.place() + " decided: " + Values.text(first) + relation
                        + Values.text(second),
                List.of(Values.fact("left", first), Values.fact("right", second)));
        if (!shape().sideWithDifference.isEmpty()) {
            ScalarMismatch pair = new ScalarMismatch(
                    valueOf(minuend, shape().isFloatDifference),
                    valueOf(subtrahend, shape().isFloatDifference),
                    new Criterion.Equal());
            report = report.plus(List.of(
                            Fact.of("note", "the " + shape().sideWithDifference + " side comes from |a - b|"),
                            Values.fact("a", pair.actual()),
                            Values.fact("b", pair.expected())))
                    .plus(Reports.of(pair).facts().stream()
                            .filter(fact -> fact.key().equals("distance"))
                            .toList());
        } else if (first.isFinite() && second.isFinite()) {
            report = report.plus(List.of(Fact.of("distance", Counts.of(Ulps.distance(first, second), "ULP"))));
        }
        return "Floatproof: " + report;
    }

    private Shape shape() {
        return (Shape) site.detail();
    }

    private static FloatValue valueOf(double value, boolean isFloat) {
        return isFloat ? FloatValue.of((float) value) : FloatValue.of(value);
    }
}
