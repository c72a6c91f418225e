package dev.floatproof.junit.run;

/** Keeps users' text as text. */
final class Markup {
    private Markup() {}

    static String html(String text) {
        return escape(text, "&<>\"'`");
    }

    /** For one line of Markdown. Entities, unlike backslashes, mean the same to every renderer. */
    static String markdown(String text) {
        return escape(text.replaceAll("\\R", " "), "&<>\"'`\\*_[]#!|~@:$");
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
