package dev.floatproof.junit.read;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.check.Checks;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import dev.floatproof.internal.report.Fact;
import dev.floatproof.internal.report.Reports;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A mismatch recovered from a failure, and what a reader should know of where it came from. */
record Finding(Mismatch mismatch, List<Fact> provenance) {
    Finding with(String key, String value) {
        return new Finding(
                mismatch,
                Stream.concat(Stream.of(Fact.of(key, value)), provenance.stream())
                        .toList());
    }

    /** Returns this finding for two numbers that failed an absolute delta. */
    Finding within(String delta) {
        double limit = PrintedNumber.allIn(delta).stream()
                .flatMap(number -> number.value(false).stream())
                .mapToDouble(Scalars::nearestDouble)
                .findFirst()
                .orElse(Double.NaN);
        if (!(mismatch instanceof ScalarMismatch pair)
                || pair.mixed().isPresent()
                || !(limit >= 0)
                || Double.isInfinite(limit)) {
            return this;
        }
        Criterion within = new Criterion.Within(Tolerance.absolute(limit));
        return within.accepts(pair.actual(), pair.expected())
                ? with("note", "in exact arithmetic the gap is no more than " + delta)
                : new Finding(new ScalarMismatch(pair.actual(), pair.expected(), within), provenance);
    }

    String text() {
        return Reports.text(mismatch, provenance.toArray(Fact[]::new));
    }

    /** Compares two values exactly, and finds nothing unless some pair of numbers differs. */
    static Optional<Finding> between(Object expected, Object actual) {
        Mismatch mismatch = Checks.equalTo(expected).against(actual);
        return Optional.ofNullable(mismatch)
                .filter(found -> Reports.leadingPair(found).isPresent())
                .map(found -> new Finding(found, List.of()));
    }
}
