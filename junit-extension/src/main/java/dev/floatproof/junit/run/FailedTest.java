package dev.floatproof.junit.run;

import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.report.RecentReports;
import dev.floatproof.junit.read.Explainer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

/** What the report shows of one failure, cut to a bounded size. */
record FailedTest(String name, Instant time, String text, List<Mismatch> drawn, int notDrawn) {
    private static final int NAME_LENGTH = 300;
    private static final int TEXT_LENGTH = 10_000;
    private static final int SEARCHED_LENGTH = 100_000;
    private static final int MAX_DRAWN = 3;

    /** Empty for a failure that is not about floating-point numbers. */
    static Optional<FailedTest> of(String name, Throwable failure) {
        String text = Explainer.fullText(failure);
        List<Mismatch> found = RecentReports.foundIn(Excerpts.shorten(text, SEARCHED_LENGTH));
        if (found.isEmpty() && !Explainer.hasReport(text)) {
            return Optional.empty();
        }
        String shown = text.length() <= TEXT_LENGTH
                ? text
                : text.substring(0, TEXT_LENGTH / 2) + "\n[" + (text.length() - TEXT_LENGTH) + " characters left out]\n"
                        + text.substring(text.length() - TEXT_LENGTH / 2);
        List<Mismatch> drawn = found.stream().limit(MAX_DRAWN).toList();
        return Optional.of(new FailedTest(
                Excerpts.shorten(name, NAME_LENGTH),
                Instant.now().truncatedTo(ChronoUnit.SECONDS),
                shown.strip(),
                drawn,
                found.size() - drawn.size()));
    }

    /** Entries of earlier runs and other JDKs can stand beside this one. */
    String occasion() {
        return "Failed at " + time + " on JDK " + Runtime.version().feature() + ".";
    }
}
