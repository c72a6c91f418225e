package dev.floatproof.junit.read;

import dev.floatproof.internal.check.Checks;
import dev.floatproof.internal.mismatch.Mismatch;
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
