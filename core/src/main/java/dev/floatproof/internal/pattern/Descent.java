package dev.floatproof.internal.pattern;

import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.read.Reader;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows a place down from a compared object. */
final class Descent {
    private Descent() {}

    /** Returns the child that one step names, or null where the step cannot be retraced, as in a set. */
    static @Nullable Object child(@Nullable Object parent, Place step, Reader reader) {
        Node node = reader.read(parent);
        if (node instanceof Node.Extended extended) {
            return child(step.isField() ? extended.added() : extended.content(), step, reader);
        }
        if (node instanceof Node.Fields fields) {
            for (Member member : fields.members()) {
                if (member.name().isEmpty() || member.name().equals(step.step())) {
                    Object value = member.of(fields.owner());
                    return member.name().isEmpty() ? child(value, step, reader) : value;
                }
            }
        }
        if (node instanceof Node.Entries entries) {
            for (Map.Entry<?, ?> entry : entries.map().entrySet()) {
                if (Objects.equals(entry.getKey(), step.step())) {
                    return entry.getValue();
                }
            }
        }
        if (node instanceof Node.Sequence sequence && step.step() instanceof Integer index) {
            Iterator<?> rest = sequence.elements().stream().skip(index).iterator();
            return rest.hasNext() ? rest.next() : null;
        }
        return null;
    }
}
