package dev.floatproof.junit.run;

/** Keeps users' text as text. */
final class Markup {
    private Markup() {}

    static String html(String text) {
        return escape(text, "&<>\"'`");
    }

    /** For HTML inside Markdown, which a blank line would end. */
    static String htmlLine(String text) {
        return withoutLinks(html(text.replaceAll("\\R", " ")));
    }

    /** For one line of Markdown. Entities, unlike backslashes, mean the same to every renderer. */
    static String markdown(String text) {
        return withoutLinks(escape(text.replaceAll("\\R", " "), "&<>\"'`\\*_[]#!|~@:$"));
    }

    private static String withoutLinks(String text) {
        return text.replaceAll("(?i)(www)\\.", "$1&#46;");
    }

    private static String escape(String text, String special) {
        StringBuilder escaped = new StringBuilder();
        text.chars().forEach(c -> {
            if (special.indexOf(c) >= 0) {
                escaped.append(c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : "&#" + c + ";");
            } else {
                escaped.append(Character.isISOControl(c) && !Character.isWhitespace(c) ? '\uFFFD' : (char) c);
            }
        });
        return escaped.toString();
    }
}
