package dev.floatproof.junit.run;

import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.report.Counts;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The two documents of a report. */
enum Document {
    /** Under the 1 MiB that GitHub allows a job summary. */
    MARKDOWN("summary.md", 500_000) {
        @Override
        String entry(FailedTest failure) {
            return "### " + Markup.markdown(failure.name()) + "\n\n" + failure.occasion() + "\n\n<pre>"
                    + Markup.html(failure.text()) + "</pre>\n\n";
        }

        @Override
        String heading(String text) {
            return "## " + Markup.markdown(text) + "\n\n";
        }

        @Override
        String page(String title, String scope, String body) {
            return "# " + title + "\n\n" + scope + "\n\n" + body;
        }
    },

    HTML("index.html", 3_000_000) {
        @Override
        String entry(FailedTest failure) {
            return "<section>\n<h3>" + Markup.html(failure.name()) + "</h3>\n<p class=\"aside\">" + failure.occasion()
                    + "</p>\n" + failure.figures() + "<pre>" + Markup.html(failure.text()) + "</pre>\n</section>\n";
        }

        @Override
        String heading(String text) {
            return "<h2>" + Markup.html(text) + "</h2>\n";
        }

        @Override
        String page(String title, String scope, String body) {
            return """
                    <!DOCTYPE html>
                    <html lang="en">
                    <head>
                    <meta charset="utf-8">
                    <meta name="viewport" content="width=device-width, initial-scale=1">
                    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                    <title>%1$s</title>
                    <style>
                    %2$s</style>
                    </head>
                    <body>
                    <h1>%1$s</h1>
                    <p class="aside">%3$s</p>
                    %4$s</body>
                    </html>
                    """.formatted(title, STYLE, scope, body);
        }
    };

    private static final int MAX_ENTRIES = 200;
    private static final int MAX_LISTED = 100;

    private static final String STYLE = """
            :root { color-scheme: light dark; --page: #fff; --card: #f6f8fa; --ink: #1f2328; --dim: #59636e; --line: #c4ccd4;
              --bad: #c4201d; --mark: #ffd8d3; --good: #0a62c7; --band: #b8d8fb; }
            @media (prefers-color-scheme: dark) { :root { --page: #0d1117; --card: #171d26; --ink: #e6edf3; --dim: #9aa4af;
              --line: #414a55; --bad: #ff8a80; --mark: #62211e; --good: #6cb2ff; --band: #1f4470; } }
            body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
            h1, h2, h3, h4, p { margin: 0; overflow-wrap: anywhere; }
            h1 { font-size: 1.5rem; }
            h2 { font-size: 1.15rem; margin-top: 2.5rem; }
            h3 { font-size: 1rem; }
            h4 { font-size: .95rem; font-weight: 500; margin-top: 1rem; }
            summary { cursor: pointer; color: var(--good); }
            li { overflow-wrap: anywhere; }
            .audit td { padding-bottom: .4rem; white-space: normal; overflow-wrap: anywhere; vertical-align: top; }
            .audit td:nth-child(n+3) { white-space: nowrap; }
            section { margin: 1.5rem 0; padding: 1rem; border: 1px solid var(--line); border-radius: 8px; }
            figure { margin: .75rem 0; overflow-x: auto; }
            .aside, figcaption, th { color: var(--dim); font-size: .85rem; font-weight: 400; text-align: left; }
            pre, td { font: 13px/1.45 ui-monospace, monospace; }
            pre { margin: 1rem 0 0; padding: .75rem; background: var(--card); border-radius: 6px; overflow: auto; max-height: 24rem; }
            th, td { padding: 0 1rem 0 0; white-space: nowrap; }
            mark { background: var(--mark); color: var(--bad); font-weight: 700; text-decoration: underline; }
            svg { display: block; width: 100%; min-width: 36rem; max-width: 50rem; font-size: 12px; fill: var(--dim); }
            .axis { stroke: var(--line); }
            .band { fill: var(--band); }
            .expected { fill: var(--good); }
            .actual { fill: var(--bad); }
            """;

    private final String fileName;
    private final long maxBytes;

    Document(String fileName, long maxBytes) {
        this.fileName = fileName;
        this.maxBytes = maxBytes;
    }

    abstract String entry(FailedTest failure);

    abstract String heading(String text);

    abstract String page(String title, String scope, String body);

    String fileName() {
        return fileName;
    }

    String of(List<FailedTest> all, String ending) {
        List<FailedTest> explained = with(FailedTest.Status.EXPLAINED, all);
        List<FailedTest> unexplained = with(FailedTest.Status.UNEXPLAINED, all);
        List<FailedTest> flaky = with(FailedTest.Status.FLAKY, all);
        List<LikelyCauses.Group> groups = LikelyCauses.group(explained);
        Map<FailedTest, String> shown = entriesThatFit(groups);
        StringBuilder body = new StringBuilder();
        String lastHeading = "";
        for (LikelyCauses.Group group : groups) {
            List<String> entries = group.members().stream()
                    .filter(shown::containsKey)
                    .map(shown::get)
                    .toList();
            int size = group.members().size();
            String heading = size > 1 ? size + " failures " + group.cause() : "Single failures";
            if (!entries.isEmpty()) {
                body.append(heading.equals(lastHeading) || explained.size() == 1 ? "" : heading(heading))
                        .append(entries.getFirst());
                lastHeading = heading;
            }
            if (entries.size() > 1) {
                body.append("<details><summary>" + (entries.size() - 1) + " more like it</summary>\n\n")
                        .append(String.join("", entries.subList(1, entries.size())))
                        .append("</details>\n\n");
            }
        }
        body.append(list(Counts.of(unexplained.size(), "failure") + " that Floatproof could not explain", unexplained))
                .append(list(Counts.of(flaky.size(), "flaky test") + ": failed, then passed when run again", flaky));
        String title = "Floatproof: " + Counts.of(explained.size(), "floating-point failure") + " explained"
                + (unexplained.isEmpty() ? "" : ", " + Counts.of(unexplained.size(), "failure") + " not explained")
                + (flaky.isEmpty() ? "" : ", " + flaky.size() + " flaky");
        String scope = (explained.size() > 1
                        ? "Failures are grouped by a line or a gap that they share, the largest group first. "
                        : "")
                + (shown.size() < explained.size()
                        ? shown.size() + " are shown; " + (explained.size() - shown.size()) + " more are left out."
                        : "");
        return page(title, scope.strip(), body + ending);
    }

    /** The first of every group goes before the second of any. */
    private Map<FailedTest, String> entriesThatFit(List<LikelyCauses.Group> groups) {
        Map<FailedTest, String> shown = new HashMap<>();
        long bytes = 0;
        for (FailedTest failure : Stream.concat(
                        groups.stream().map(group -> group.members().getFirst()),
                        groups.stream()
                                .flatMap(group -> group.members().stream().skip(1)))
                .limit(MAX_ENTRIES)
                .toList()) {
            String entry = entry(failure);
            bytes += entry.getBytes(StandardCharsets.UTF_8).length;
            if (bytes <= maxBytes) {
                shown.put(failure, entry);
            }
        }
        return shown;
    }

    /** As HTML in both documents, where no Markdown applies. */
    private String list(String heading, List<FailedTest> failures) {
        return failures.isEmpty()
                ? ""
                : heading(heading)
                        + failures.stream()
                                .limit(MAX_LISTED)
                                .map(failure -> "<li>" + Markup.htmlLine(failure.name()) + "<br><code>"
                                        + Markup.htmlLine(Excerpts.shorten(
                                                failure.text()
                                                        .lines()
                                                        .findFirst()
                                                        .orElse(""),
                                                240))
                                        + "</code></li>\n")
                                .collect(Collectors.joining(
                                        "",
                                        "<ul>\n",
                                        (failures.size() > MAX_LISTED
                                                        ? "<li>and " + (failures.size() - MAX_LISTED) + " more</li>\n"
                                                        : "")
                                                + "</ul>\n\n"));
    }

    private static List<FailedTest> with(FailedTest.Status status, List<FailedTest> all) {
        return all.stream().filter(failure -> failure.status() == status).toList();
    }
}
