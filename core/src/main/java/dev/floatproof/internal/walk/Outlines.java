package dev.floatproof.internal.walk;

import dev.floatproof.internal.External;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Line;
import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.node.Text;
import dev.floatproof.internal.read.Reader;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Short pictures of values. A user's own {@code toString} could be huge or endless, so it is not called. */
final class Outlines {
    private static final int MEMBERS = 4;
    private static final int LENGTH = 100;

    private Outlines() {}

    static String of(@Nullable Object value, Reader reader) {
        return Excerpts.shorten(of(value, reader, 1), LENGTH);
    }

    static String shapeOf(Run run) {
        return run.shape().length == 1 ? "length " + run.shape()[0] : "shape " + Arrays.toString(run.shape());
    }

    static boolean declaresFields(Node node) {
        return node instanceof Node.Extended extended && !extended.declaresNothing();
    }

    /** Puts into words two values that differ as wholes. */
    static BulkMismatch.Difference difference(
            @Nullable Object actual,
            Reader actualReader,
            @Nullable Object expected,
            Reader expectedReader,
            Place place,
            Scope scope) {
        Node first = actualReader.read(actual);
        Node second = expectedReader.read(expected);
        Object firstLeaf = leafOf(first);
        Object secondLeaf = leafOf(second);
        boolean typed = (firstLeaf == null || secondLeaf == null)
                ? !first.equals(Node.Value.NULL) && !second.equals(Node.Value.NULL)
                : firstLeaf.getClass() != secondLeaf.getClass();
        String limit = first instanceof Node.Scalar && second instanceof Node.Scalar && scope.isRuled()
                ? " within "
                        + Objects.requireNonNull(scope.criterion())
                                .limit()
                                .orElseThrow()
                                .describe()
                : "";
        return new BulkMismatch.Difference(
                place,
                of(expected, expectedReader)
                        + (typed && secondLeaf != null ? " (" + Excerpts.kindOf(secondLeaf) + ")" : "")
                        + limit,
                of(actual, actualReader) + (typed && firstLeaf != null ? " (" + Excerpts.kindOf(firstLeaf) + ")" : ""),
                holdsNoFloat(first) && holdsNoFloat(second),
                Stream.of(first, second)
                        .filter(Outlines::declaresFields)
                        .<Class<?>>map(
                                node -> ((Node.Extended) node).added().owner().getClass())
                        .toList());
    }

    private static String kindOf(Node node) {
        if (node instanceof Node.Entries) {
            return "a map";
        }
        return node instanceof Text ? "a text" : node instanceof Node.Bag ? "a set" : "a sequence";
    }

    private static boolean holdsNoFloat(Node node) {
        return node instanceof Node.Value || (node instanceof Node.Scalar scalar && !scalar.isFloat());
    }

    private static @Nullable Object leafOf(Node node) {
        if (node instanceof Node.Scalar scalar) {
            return scalar.number();
        }
        return node instanceof Node.Value value && !value.isAbsent() ? value.value() : null;
    }

    private static String of(@Nullable Object value, Reader reader, int depth) {
        Node node = reader.read(value);
        Object leaf = leafOf(node);
        if (leaf != null || node.equals(Node.Value.NULL)) {
            return Excerpts.of(leaf);
        }
        if (node instanceof Line line) {
            return Excerpts.of(line.text());
        }
        if (node instanceof Node.Value absent) {
            return "an empty "
                    + Objects.requireNonNull(absent.value()).getClass().getSimpleName();
        }
        if (node instanceof Run run && !(value instanceof double[] || value instanceof float[])) {
            return run.numbers().format().describe() + " numbers of " + shapeOf(run);
        }
        if (!(node instanceof Node.Fields fields)) {
            return value instanceof Node || value instanceof External
                    ? kindOf(node)
                    : Excerpts.kindOf(value) + (declaresFields(node) ? " with fields of its own" : "");
        }
        String kind = Excerpts.kindOf(fields.owner());
        List<Member> members = fields.members();
        if (depth == 0 || members.isEmpty()) {
            return kind;
        }
        if (members.getFirst().name().isEmpty()) {
            return kind + " of " + of(members.getFirst().of(fields.owner()), reader, 0);
        }
        return kind
                + members.stream()
                        .limit(MEMBERS)
                        .map(member -> Excerpts.ascii(member.name()) + "=" + of(member.of(fields.owner()), reader, 0))
                        .collect(Collectors.joining(", ", " [", members.size() > MEMBERS ? ", ...]" : "]"));
    }
}
