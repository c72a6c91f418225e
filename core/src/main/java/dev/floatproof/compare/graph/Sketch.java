package dev.floatproof.compare.graph;

import dev.floatproof.compare.mismatch.Excerpts;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A short picture of any value. A user's own {@code toString} could be huge or endless, so it is not called. */
final class Sketch {
    private static final int MEMBERS = 4;
    private static final int LENGTH = 100;

    private Sketch() {}

    static String of(@Nullable Object value) {
        return Excerpts.shorten(of(value, 1), LENGTH);
    }

    /** Adds the type to a value whose text does not show it. */
    static String withType(@Nullable Object value) {
        return value != null && Layout.of(value).isLeaf() ? of(value) + " (" + Excerpts.kindOf(value) + ")" : of(value);
    }

    private static String of(@Nullable Object value, int depth) {
        if (value == null || Layout.of(value).isLeaf()) {
            return Excerpts.of(value);
        }
        Layout layout = Layout.of(value);
        if (layout.shape() == Layout.Shape.OPTIONAL && depth > 0) {
            Object content = Layout.content(value);
            return content == null
                    ? "an empty " + value.getClass().getSimpleName()
                    : Excerpts.kindOf(value) + " of " + of(content, 0);
        }
        if (layout.shape() != Layout.Shape.OBJECT
                || depth == 0
                || layout.members().isEmpty()) {
            return Excerpts.kindOf(value);
        }
        return Excerpts.kindOf(value)
                + layout.members().stream()
                        .limit(MEMBERS)
                        .map(member -> Excerpts.ascii(member.name()) + "=" + of(member.of(value), 0))
                        .collect(Collectors.joining(", ", " [", layout.members().size() > MEMBERS ? ", ...]" : "]"));
    }
}
