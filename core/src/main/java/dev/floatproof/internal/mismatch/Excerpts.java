package dev.floatproof.internal.mismatch;

import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Scalars;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Users' values as short, one-line ASCII. */
public final class Excerpts {
    private static final int LENGTH = 60;

    private Excerpts() {}

    /** Returns a value's text, with a string in quotes. */
    public static String of(@Nullable Object value) {
        String text = shorten(ascii(shorten(plain(value), LENGTH)), LENGTH);
        return value instanceof CharSequence ? '"' + text + '"' : text;
    }

    /** Names a value's type, and an array's length: {@code a double[3]}, {@code an ArrayList}. */
    public static String kindOf(@Nullable Object value) {
        if (value == null) {
            return "null";
        }

        Class<?> type = publicType(value);
        String name = shorten(ascii(type.getSimpleName().isEmpty() ? type.getName() : type.getSimpleName()), LENGTH);
        String sized = type.isArray() ? name.replaceFirst("\\[]", "[" + Array.getLength(value) + "]") : name;
        return ("AEIOaeio".indexOf(name.charAt(0)) >= 0 ? "an " : "a ") + sized;
    }

    /** Cuts the middle out of a text that is longer than the limit. */
    public static String shorten(String text, int limit) {
        int half = (limit - 3) / 2;
        return text.length() <= limit ? text : text.substring(0, half) + "..." + text.substring(text.length() - half);
    }

    /** Escapes everything but printable ASCII. */
    public static String ascii(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= ' ' && c <= '~') {
                escaped.append(c);
            } else {
                escaped.append(String.format(Locale.ROOT, "\\u%04X", (int) c));
            }
        }
        return escaped.toString();
    }

    static String plain(@Nullable Object value) {
        // An object known by identity is often a node, whose own text can run through a whole graph.
        if (value != null
                && !(value instanceof Number
                        || value instanceof Enum<?>
                        || value instanceof Class<?>
                        || value instanceof CharSequence)
                && value.hashCode() == System.identityHashCode(value)) {
            return kindOf(value);
        }
        FloatValue number = Scalars.valueOf(value);
        return String.valueOf(number != null ? number : value);
    }

    /** The class behind {@code List.of} and its kin means nothing to a user. */
    private static Class<?> publicType(Object value) {
        Class<?> type = value.getClass();
        if (type.getClassLoader() != null || Modifier.isPublic(type.getModifiers())) {
            return type;
        }
        return Stream.<Class<?>>of(List.class, Set.class, Map.class)
                .filter(kind -> kind.isInstance(value))
                .findFirst()
                .orElse(type);
    }
}
