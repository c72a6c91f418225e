package dev.floatproof.junit.run;

import dev.floatproof.internal.report.Values;
import java.util.stream.Collectors;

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
        String whole(int total, int shown, String entries) {
            return "## " + title(total) + "\n\n" + scope(total, shown) + "\n\n" + entries;
        }
    },

    HTML("index.html", 3_000_000) {
        @Override
        String entry(FailedTest failure) {
            return "<section>\n<h2>" + Markup.html(failure.name()) + "</h2>\n<p class=\"aside\">" + failure.occasion()
                    + "</p>\n"
                    + failure.drawn().stream().map(Figures::of).collect(Collectors.joining())
                    + (failure.notDrawn() > 0
                            ? "<p class=\"aside\">" + Values.count(failure.notDrawn(), "more report")
                                    + " not drawn.</p>\n"
                            : "")
                    + "<pre>" + Markup.html(failure.text()) + "</pre>\n</section>\n";
        }

        @Override
        String whole(int total, int shown, String entries) {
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
                    """.formatted(title(total), STYLE, scope(total, shown), entries);
        }
    };

    static final int MAX_ENTRIES = 200;

    private static final String STYLE = """
            :root { color-scheme: light dark; --page: #fff; --card: #f6f8fa; --ink: #1f2328; --dim: #59636e; --line: #c4ccd4;
              --bad: #c4201d; --mark: #ffd8d3; --good: #0a62c7; --band: #b8d8fb; }
            @media (prefers-color-scheme: dark) { :root { --page: #0d1117; --card: #171d26; --ink: #e6edf3; --dim: #9aa4af;
              --line: #414a55; --bad: #ff8a80; --mark: #62211e; --good: #6cb2ff; --band: #1f4470; } }
            body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
            h1, h2, h3, p { margin: 0; overflow-wrap: anywhere; }
            h2 { font-size: 1.1rem; }
            h3 { font-size: .95rem; font-weight: 500; margin-top: 1rem; }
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

    abstract String whole(int total, int shown, String entries);

    String fileName() {
        return fileName;
    }

    String extension() {
        return fileName.substring(fileName.lastIndexOf('.'));
    }

    long maxBytes() {
        return maxBytes;
    }

    private static String title(int total) {
        return "Floatproof: " + Values.count(total, "floating-point failure");
    }

    private static String scope(int total, int shown) {
        return (shown < total
                        ? "The first " + shown + " are shown; " + (total - shown)
                                + " more are left out, and kept in the entries folder. "
                        : "")
                + "Failures that carry no numbers are not listed.";
    }
}
