package dev.floatproof.junit.run;

import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.report.Counts;
import dev.floatproof.internal.report.RecentReports;
import dev.floatproof.junit.read.Explainer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the report keeps of one failure, cut to a bounded size.
 *
 * @param id the test's unique id
 * @param causes what the failure may have in common with others, each in words that follow "3 failures"
 * @param figures the pictures, as HTML
 */
record FailedTest(
        String id, String name, Status status, String occasion, List<String> causes, String text, String figures) {
    enum Status {
        EXPLAINED,
        UNEXPLAINED,
        /** Failed, and then passed when it was run again. */
        FLAKY
    }

    private static final int NAME_LENGTH = 300;
    private static final int TEXT_LENGTH = 10_000;
    private static final int UNEXPLAINED_LENGTH = 200;
    private static final int SEARCHED_LENGTH = 100_000;
    private static final int MAX_DRAWN = 3;

    static FailedTest of(String id, String name, String testClass, Throwable failure) {
        String text = Explainer.fullText(failure);
        List<Mismatch> found = RecentReports.foundIn(Excerpts.shorten(text, SEARCHED_LENGTH));
        String shortName = Excerpts.shorten(name, NAME_LENGTH);
        // Entries of earlier runs and other JDKs can stand beside this one.
        String occasion = "Failed at " + Instant.now().truncatedTo(ChronoUnit.SECONDS) + " on JDK "
                + Runtime.version().feature() + ".";
        if (found.isEmpty() && !Explainer.hasReport(text)) {
            String line = failure.getClass().getSimpleName() + ": "
                    + Excerpts.shorten(text.strip(), UNEXPLAINED_LENGTH).replaceAll("\\s++", " ");
            return new FailedTest(id, shortName, Status.UNEXPLAINED, occasion, List.of(), line, "");
        }
        String shown = text.length() <= TEXT_LENGTH
                ? text
                : text.substring(0, TEXT_LENGTH / 2) + "\n[" + (text.length() - TEXT_LENGTH) + " characters left out]\n"
                        + text.substring(text.length() - TEXT_LENGTH / 2);
        String figures = found.stream().limit(MAX_DRAWN).map(Figures::of).collect(Collectors.joining())
                + (found.size() > MAX_DRAWN
                        ? "<p class=\"aside\">" + Counts.of(found.size() - MAX_DRAWN, "more report")
                                + " not drawn.</p>\n"
                        : "");
        return new FailedTest(
                id,
                shortName,
                Status.EXPLAINED,
                occasion,
                LikelyCauses.of(failure, testClass, found),
                shown.strip(),
                figures);
    }

    FailedTest asFlaky() {
        return new FailedTest(id, name, Status.FLAKY, occasion, causes, text, figures);
    }

    /** Returns the fields one to a line, with a last line that shows that none was cut off. */
    String serialized() {
        return Stream.of(id, name, status.name(), occasion, String.join("\n", causes), text, figures, "end")
                .map(field -> Base64.getEncoder().encodeToString(field.getBytes(StandardCharsets.UTF_8)))
                .collect(Collectors.joining("\n"));
    }

    /** Returns nothing for an entry that a killed JVM cut short. */
    static Optional<FailedTest> parse(String serialized) {
        try {
            List<String> fields = serialized
                    .lines()
                    .map(line -> new String(Base64.getDecoder().decode(line), StandardCharsets.UTF_8))
                    .toList();
            return fields.size() == 8 && fields.get(7).equals("end")
                    ? Optional.of(new FailedTest(
                            fields.get(0),
                            fields.get(1),
                            Status.valueOf(fields.get(2)),
                            fields.get(3),
                            fields.get(4).lines().toList(),
                            fields.get(5),
                            fields.get(6)))
                    : Optional.empty();
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }
}
