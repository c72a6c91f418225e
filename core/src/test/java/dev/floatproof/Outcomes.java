package dev.floatproof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.report.Fact;
import dev.floatproof.internal.report.Report;
import dev.floatproof.internal.report.Reports;
import java.util.List;
import java.util.Optional;

/** Runs checks and gives their reports. */
public final class Outcomes {
    private Outcomes() {}

    public static void assertPasses(Check check, Object actual) {
        assertThat(Optional.ofNullable(check.against(actual)).map(Reports::of)).isEmpty();
    }

    public static Report failure(Check check, Object actual) {
        Mismatch mismatch = check.against(actual);
        assertThat(mismatch).as("a mismatch").isNotNull();
        return Reports.of(mismatch);
    }

    public static String headline(Check check, Object actual) {
        return failure(check, actual).headline();
    }

    public static List<String> facts(Report report, String key) {
        return report.facts().stream()
                .filter(fact -> fact.key().equals(key))
                .map(Fact::value)
                .toList();
    }
}
