package dev.floatproof.agent;

import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.read.Reader;
import org.jspecify.annotations.Nullable;

/** What tells one set of a test's arguments from another. It is stored, so it takes only what is the same in every JVM. */
final class ArgumentDigest {
    private static final int MAX_DEPTH = 8;
    private static final int MAX_VISITS = 10_000;

    private long hash;
    private int visits;

    long value() {
        return hash;
    }

    void add(@Nullable Object argument) {
        visits = 0;
        add(argument, MAX_DEPTH);
    }

    private void add(@Nullable Object value, int depth) {
        if (depth == 0 || visits++ >= MAX_VISITS) {
            return;
        }
        Node node = Reader.PLAIN.read(value);
        if (node instanceof Node.Scalar scalar) {
            addBits(Double.doubleToLongBits(Scalars.nearestDouble(scalar.number())));
        } else if (value instanceof Enum<?> constant) {
            addBits(constant.name().hashCode());
        } else if (value instanceof String || value instanceof Boolean || value instanceof Character) {
            addBits(value.hashCode());
        } else if (node instanceof Run run) {
            for (int i = 0; i < run.numbers().size(); i++) {
                addBits(Double.doubleToLongBits(run.numbers().get(i)));
            }
        } else if (node instanceof Node.Sequence sequence) {
            sequence.elements().stream().limit(MAX_VISITS).forEach(element -> add(element, depth - 1));
        } else if (node instanceof Node.Fields fields) {
            // The name of a lambda's class differs between runs.
            Class<?> type = fields.owner().getClass();
            addBits(type.isSynthetic() ? 0 : type.getName().hashCode());
            fields.members().forEach(member -> add(member.of(fields.owner()), depth - 1));
        }
    }

    private void addBits(long bits) {
        hash = PlaceErrors.mix(hash) + bits;
    }
}
