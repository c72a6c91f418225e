package dev.floatproof.files;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.node.NamedValues;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.rules.PathRule;
import dev.floatproof.internal.walk.Position;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Comparator;
import java.util.Date;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value as plain nodes with no classes, in a stable order: what a golden file holds. An object becomes a map of its
 * fields and its type, and what is ignored becomes null.
 */
final class Snapshot {
    static final String TYPE = "$type";
    static final String CYCLE = "$cycle";

    /** Copying and writing recurse, and must fit a default stack. */
    static final int MAX_DEPTH = 250;

    private final Reader reader;

    /** The objects on the way down, with the depth of each. */
    private final IdentityHashMap<@Nullable Object, Integer> open = new IdentityHashMap<>();

    private Snapshot(Reader reader) {
        this.reader = reader;
    }

    static Object of(Object value, Reader reader, List<PathRule<Tolerance>> paths) {
        return Objects.requireNonNullElse(new Snapshot(reader).copy(value, Position.root(paths), 0), Node.Value.NULL);
    }

    /** Returns a float or a double as Java's own type, and a value of another format as it is. */
    static Object boxed(FloatValue value) {
        return value.format() == FloatFormat.BINARY32 || value.format() == FloatFormat.BINARY64
                ? Scalars.box(value)
                : value;
    }

    /** Returns a collection with the named fields that its class adds. */
    static Node extended(NamedValues<?> fields, @Nullable Object content) {
        List<Member> members = fields.names().stream()
                .map(name -> new Member(
                        name, owner -> Objects.requireNonNullElse(((Map<?, ?>) owner).get(name), Node.Value.NULL)))
                .toList();
        return new Node.Extended(
                new Node.Fields(Set.copyOf(fields.names()), fields, members),
                Objects.requireNonNullElse(content, Node.Value.NULL));
    }

    private @Nullable Object copy(@Nullable Object value, Position at, int depth) {
        if (at.isIgnored()) {
            return null;
        }
        if (depth > MAX_DEPTH) {
            throw refusal(at, "it is nested past the limit of " + MAX_DEPTH + " levels");
        }
        Integer earlier = reader.isFlat(value) ? null : open.putIfAbsent(value, depth);
        if (earlier != null) {
            return new Node.Entries(sorted(Map.of(CYCLE, (long) (depth - earlier))));
        }
        Object copy = copyOf(at.read(value, reader), at, depth + 1);
        if (!reader.isFlat(value)) {
            open.remove(value);
        }
        return copy;
    }

    private @Nullable Object copyOf(Node node, Position at, int depth) {
        if (node instanceof Node.Scalar scalar) {
            return scalar.number() instanceof FloatValue value ? boxed(value) : scalar.number();
        }
        if (node instanceof Node.Value value) {
            return value.isAbsent() ? null : plain(Objects.requireNonNull(value.value()), at);
        }
        if (node instanceof Node.Entries entries) {
            return new Node.Entries(entriesOf(entries.map(), at, depth));
        }
        if (node instanceof Node.Fields fields) {
            List<Member> members = fields.members();
            return members.size() == 1 && members.getFirst().name().isEmpty()
                    ? copy(members.getFirst().of(fields.owner()), at, depth)
                    : new Node.Entries(fieldsOf(fields, at, depth));
        }
        if (node instanceof Node.Extended extended) {
            return extended(fieldsOf(extended.added(), at, depth), copy(extended.content(), at, depth));
        }
        return node instanceof Node.Sequence || node instanceof Node.Bag ? elementsOf(node, at, depth) : node;
    }

    private Node elementsOf(Node node, Position at, int depth) {
        boolean isOrdered = node instanceof Node.Sequence;
        Numbers floats = isOrdered ? reader.vectorOf(node) : null;
        if (floats != null && floats.size() > 0) {
            return Run.of(floats);
        }
        List<@Nullable Object> copies = new ArrayList<>();
        for (Object element : Objects.requireNonNull(node.elements())) {
            copies.add(copy(element, at.enter(at.place().index(copies.size()), isOrdered), depth));
        }
        if (isOrdered) {
            return new Node.Sequence(copies);
        }
        // In the order of the file, so that a report's indexes mean the same on every run.
        List<String> texts = copies.stream().map(GoldenJsonWriter::oneLine).toList();
        return new Node.Bag(IntStream.range(0, copies.size())
                .boxed()
                .sorted(Comparator.comparing(texts::get))
                .<@Nullable Object>map(copies::get)
                .toList());
    }

    private NamedValues<?> entriesOf(Map<?, ?> map, Position at, int depth) {
        Map<String, @Nullable Object> entries = new HashMap<>();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            Position child = at.enter(at.place().valueOf(entry.getKey()), true);
            // Even the key of an ignored value has to be told from the others.
            Object key = entry.getKey() instanceof String text
                    ? text
                    : copy(entry.getKey(), Position.root(List.of()), depth);
            String name = key instanceof String text ? text : GoldenJsonWriter.oneLine(key);
            if (entries.containsKey(name)) {
                throw refusal(at, "two keys are both written as " + Excerpts.of(name));
            }
            entries.put(name, copy(entry.getValue(), child, depth));
        }
        return sorted(entries);
    }

    private NamedValues<?> fieldsOf(Node.Fields fields, Position at, int depth) {
        Map<String, @Nullable Object> entries = new HashMap<>();
        Class<?> type =
                fields.kind() instanceof Class<?> kind ? kind : fields.owner().getClass();
        // The name of a lambda's class changes from run to run.
        entries.put(TYPE, fields.kind() instanceof String kind ? kind : type.isHidden() ? "" : type.getSimpleName());
        for (Member member : fields.members()) {
            String name = member.name();
            while (entries.containsKey(name)) {
                name += "'";
            }
            entries.put(
                    name, copy(member.of(fields.owner()), at.enter(at.place().field(name, null), true), depth));
        }
        return sorted(entries);
    }

    private static NamedValues<?> sorted(Map<String, ?> entries) {
        List<String> names = entries.keySet().stream().sorted().toList();
        return new NamedValues<@Nullable Object>(
                names, names.stream().<@Nullable Object>map(entries::get).toList(), false);
    }

    /** The text of a date lacks its milliseconds, and depends on the time zone. */
    @SuppressWarnings("JavaUtilDate")
    private static Object plain(Object value, Position at) {
        if (value instanceof String || value instanceof Boolean) {
            return value;
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        if (value instanceof Calendar calendar) {
            return calendar.toInstant() + " " + calendar.getTimeZone().getID();
        }
        if (value instanceof Date date && date.getClass() == Date.class) {
            return date.toInstant().toString();
        }
        String text = value.toString();
        if (text.equals(value.getClass().getName() + "@" + Integer.toHexString(value.hashCode()))) {
            throw refusal(at, Excerpts.kindOf(value) + " has nothing but its identity; ignore that path");
        }
        return text;
    }

    private static IllegalArgumentException refusal(Position at, String cause) {
        return new IllegalArgumentException("cannot record the value at " + at.place() + ": " + cause);
    }
}
