package dev.floatproof.internal.walk;

import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.read.Reader;
import java.util.Collection;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The first values inside an object, for a reader who has to recognise it. */
public final class Previews {
    private static final int CHILDREN = 6;
    private static final int DEPTH = 3;
    private static final int LENGTH = 240;

    private Previews() {}

    /** Returns one short line of ASCII. */
    public static String of(Object value) {
        return Excerpts.shorten(of(value, DEPTH), LENGTH);
    }

    private static String of(@Nullable Object value, int depth) {
        Node node = Reader.PLAIN.read(value);
        Collection<?> elements = node.elements();
        if (depth == 0) {
            return Outlines.of(value, Reader.PLAIN);
        }
        if (elements != null) {
            return list("[", elements, element -> of(element, depth - 1), "]");
        }
        if (node instanceof Node.Entries entries) {
            return list(
                    "{",
                    entries.map().entrySet(),
                    entry -> of(entry.getKey(), 0) + "=" + of(entry.getValue(), depth - 1),
                    "}");
        }
        if (node instanceof Node.Fields fields) {
            return list(
                    Excerpts.ascii(fields.owner().getClass().getSimpleName()) + "[",
                    fields.members(),
                    member -> (member.name().isEmpty() ? "" : Excerpts.ascii(member.name()) + "=")
                            + of(member.of(fields.owner()), depth - 1),
                    "]");
        }
        return node instanceof Node.Extended extended
                ? of(extended.content(), depth)
                : Outlines.of(value, Reader.PLAIN);
    }

    private static <T extends @Nullable Object> String list(
            String open, Collection<T> items, Function<T, String> text, String close) {
        String more = items.size() > CHILDREN ? ", and " + (items.size() - CHILDREN) + " more" : "";
        return items.stream().limit(CHILDREN).map(text).collect(Collectors.joining(", ", open, more + close));
    }
}
