package dev.floatproof.agent;

import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import dev.floatproof.internal.report.Counts;
import dev.floatproof.internal.report.Values;
import dev.floatproof.junit.run.AgentPage;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The audit as {@code audit.md}, with its plot beside it, and as HTML for the run's page. Its tables are HTML in both. */
final class AuditDocuments {
    private static final int MAX_FINDINGS = 200;
    private static final int MAX_LOOSEST = 10;

    private AuditDocuments() {}

    /** Writes the Markdown and the plot, and returns the HTML. */
    static String write(Path folder, Audit audit) throws IOException {
        Audit.Part all = audit.mergeInto(folder.resolve("entries/audit"));
        Collection<AuditedPlace> places = all.places().values();
        List<AuditedPlace> findings =
                places.stream().filter(AuditedPlace::isFinding).toList();
        List<AuditedPlace> loosest = places.stream()
                .filter(place ->
                        !place.isFinding() && place.rulesOutZero() && place.expected() != 0 && place.looseness() > 1)
                .sorted(Comparator.comparingDouble(AuditedPlace::looseness).reversed())
                .limit(MAX_LOOSEST)
                .toList();
        List<AuditedPlace> doubtful = places.stream()
                .filter(place -> !place.isFinding() && !place.rulesOutZero() && place.expected() != 0)
                .toList();
        String plot = AuditPlot.of(places);
        List<String[]> sections = List.of(
                new String[] {"Audit", coverage(all.methods(), places.size()), ""},
                new String[] {
                    Counts.of(findings.size(), "assertion")
                            + (findings.size() == 1 ? " that proves nothing" : " that prove nothing"),
                    findings.isEmpty()
                            ? "None was found for certain."
                            : "At each, a result of zero would pass for every expected value, or the tolerance is infinite."
                                    + (findings.size() > MAX_FINDINGS
                                            ? " The first " + MAX_FINDINGS + " are shown."
                                            : ""),
                    table(
                            List.of("Place", "Test", "Expected", "Actual", "Tolerance", "One that fits"),
                            findings.stream()
                                    .limit(MAX_FINDINGS)
                                    .map(place -> List.of(
                                            place.place(),
                                            shortName(place.test()),
                                            text(place.expected(), place),
                                            text(place.actual(), place),
                                            rounded(place.limit()),
                                            place.fittingTolerance())))
                },
                new String[] {
                    "Other places at which zero would pass: " + doubtful.size(),
                    "The expected value may be a residue of rounding, or the arguments swapped, or the result wrong."
                            + (doubtful.size() > MAX_FINDINGS ? " The first " + MAX_FINDINGS + " are shown." : ""),
                    table(
                            List.of("Place", "Test", "Expected", "Actual", "Tolerance"),
                            doubtful.stream()
                                    .limit(MAX_FINDINGS)
                                    .map(place -> List.of(
                                            place.place(),
                                            shortName(place.test()),
                                            text(place.expected(), place),
                                            text(place.actual(), place),
                                            rounded(place.limit()))))
                },
                new String[] {
                    "The loosest places",
                    "A wide tolerance is no fault. A baseline tightens these without changing the tests.",
                    table(
                            List.of("Place", "Test", "Tolerance", "Greatest error"),
                            loosest.stream()
                                    .map(place -> List.of(
                                            place.place(),
                                            shortName(place.test()),
                                            rounded(place.limit()),
                                            rounded(place.gap()))))
                });
        StringBuilder markdown = new StringBuilder();
        StringBuilder html = new StringBuilder("<div class=\"audit\">\n");
        for (String[] section : sections) {
            markdown.append((markdown.isEmpty() ? "# " : "## ") + section[0] + "\n\n" + section[1] + "\n\n" + section[2]
                    + "\n");
            html.append(
                    "<h2>" + section[0] + "</h2>\n<p>" + section[1] + "</p>\n<figure>" + section[2] + "</figure>\n");
        }
        Files.writeString(folder.resolve("audit.svg"), plot);
        Files.write(
                folder.resolve("audit.md"),
                (markdown + "![Tolerance against the error seen](audit.svg)\n").getBytes(StandardCharsets.UTF_8));
        return html + "<figure>" + plot + "</figure></div>\n";
    }

    private static String coverage(Map<String, Boolean> methods, int places) {
        long seen = methods.values().stream().filter(Boolean::booleanValue).count();
        return "The agent saw floats compared in " + seen + " of " + Counts.of(methods.size(), "test method")
                + (methods.isEmpty() ? "" : " (" + Counts.share(seen, methods.size()) + ")") + ", with a tolerance at "
                + Counts.of(places, "place")
                + ". The other methods compare no floats, or do so in helpers of their own that call no assertion on two numbers.";
    }

    private static String table(List<String> header, Stream<List<String>> rows) {
        String body = rows.map(row -> row.stream()
                        .map(AgentPage::escaped)
                        .collect(Collectors.joining("</td><td>", "<tr><td>", "</td></tr>\n")))
                .collect(Collectors.joining());
        return body.isEmpty()
                ? ""
                : "<table>\n<tr><th>" + String.join("</th><th>", header) + "</th></tr>\n" + body + "</table>\n";
    }

    private static String shortName(String test) {
        return test.substring(test.lastIndexOf('.', test.lastIndexOf('.') - 1) + 1);
    }

    private static String text(double value, AuditedPlace place) {
        return Values.text(
                place.isFloat() && (float) value == value ? FloatValue.of((float) value) : FloatValue.of(value));
    }

    private static String rounded(double value) {
        return Double.isInfinite(value) ? "infinite" : Decimals.text(new BigDecimal(value), Values.GAP_DIGITS);
    }
}
