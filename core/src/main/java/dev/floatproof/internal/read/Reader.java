package dev.floatproof.internal.read;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.PatternTables;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.rules.View;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads any object as a node. Every check, and all that looks for numbers in a value, goes through this class. */
public final class Reader {
    /** The reader with no views of the user's and no format. */
    public static final Reader PLAIN = new Reader(List.of(), null, false);

    private final List<View<?>> views;
    private final @Nullable FloatFormat format;
    private final boolean floatsStandForFormat;

    /**
     * Makes a reader.
     *
     * @param format the format whose bit patterns each {@code short} and {@code byte} holds, if any
     * @param floatsStandForFormat whether floats and doubles are read as values of that format, which must hold them
     */
    public Reader(List<View<?>> views, @Nullable FloatFormat format, boolean floatsStandForFormat) {
        this.views = views;
        this.format = format;
        this.floatsStandForFormat = floatsStandForFormat;
    }

    /** Returns whether a number or an array of numbers is read as just what it is. */
    public boolean isPlain() {
        return views.isEmpty() && format == null;
    }

    /** Returns whether the user has given views. */
    public boolean hasViews() {
        return !views.isEmpty();
    }

    /** Returns whether an object is sure to hold no other objects, and so cannot be part of a cycle. */
    public boolean isFlat(@Nullable Object object) {
        return object == null || (Layout.of(object).isFlat() && (views.isEmpty() || viewFor(object, views) == null));
    }

    /** Returns what an object is. */
    public Node read(@Nullable Object object) {
        for (Object next = viewed(object); next != null; next = viewed(next)) {
            next = format == null ? next : decoded(next, format);
            next = Layout.of(next).reading().apply(next);
            if (next instanceof Node node) {
                return isPlain() ? node : adjusted(node);
            }
        }
        return Node.Value.NULL;
    }

    /** Like {@link #read}, and refuses what cannot be read. */
    public Node read(@Nullable Object object, Place place) {
        Node node = read(object);
        if (node instanceof Node.Unreadable unreadable) {
            throw new IllegalArgumentException("cannot read the "
                    + unreadable.type().getName() + " at " + place
                    + ": it has fields that its module does not open; ignore that path, or add viewing("
                    + unreadable.type().getSimpleName() + ".class, ...) with a function that returns its content");
        }
        return node;
    }

    /** Returns the elements of a node as numbers if they are all doubles or all floats, and otherwise null. */
    public @Nullable Numbers vectorOf(Node node) {
        if (node instanceof Run run) {
            return run.shape().length == 1 ? run.vector() : null;
        }
        Collection<?> elements = node.elements();
        Numbers numbers = elements == null ? null : unboxed(elements);
        return numbers == null ? null : numbers.standingFor(formatFor(numbers.format()));
    }

    private @Nullable Numbers unboxed(Collection<?> elements) {
        DoubleBuffer doubles = null;
        FloatBuffer floats = null;
        for (Object element : elements) {
            Object number = viewed(element);
            if (number instanceof Double wide && floats == null) {
                doubles = (doubles == null ? DoubleBuffer.allocate(elements.size()) : doubles).put(wide);
            } else if (number instanceof Float narrow && doubles == null) {
                floats = (floats == null ? FloatBuffer.allocate(elements.size()) : floats).put(narrow);
            } else {
                return null;
            }
        }
        return floats != null
                ? Numbers.of(floats.array())
                : Numbers.of(doubles == null ? new double[0] : doubles.array());
    }

    /** Applies the user's views, each at most once, so that a view may return its own type. */
    private @Nullable Object viewed(@Nullable Object object) {
        List<View<?>> unused = views;
        Object result = object;
        for (View<?> view; result != null && !unused.isEmpty() && (view = viewFor(result, unused)) != null; ) {
            result = view.of(result);
            unused = without(unused, view.type());
        }
        return result;
    }

    private static List<View<?>> without(List<View<?>> views, Class<?> type) {
        return views.size() == 1
                ? List.of()
                : views.stream().filter(view -> view.type() != type).toList();
    }

    private static @Nullable View<?> viewFor(Object object, List<View<?>> views) {
        View<?> best = null;
        for (View<?> view : views) {
            if (view.type().isInstance(object) && (best == null || best.type().isAssignableFrom(view.type()))) {
                best = view;
            }
        }
        if (best == null || object instanceof Node) {
            return null;
        }
        for (View<?> view : views) {
            if (view.type().isInstance(object) && !view.type().isAssignableFrom(best.type())) {
                throw new IllegalArgumentException("the views of " + view.type().getName() + " and "
                        + best.type().getName() + " both fit " + Excerpts.kindOf(object)
                        + "; add one for that class itself");
            }
        }
        return best;
    }

    private Object decoded(Object object, FloatFormat format) {
        if (object instanceof short[] patterns) {
            return Run.of(Numbers.ofBits(patterns, format));
        }
        if (object instanceof byte[] patterns) {
            return Run.of(Numbers.ofBits(patterns, format));
        }
        if (object instanceof Short || object instanceof Byte) {
            // Java widens an expected byte to the short that an assertion takes.
            if (floatsStandForFormat) {
                PatternTables.requireWidth(format, object instanceof Short ? Short.SIZE : Byte.SIZE);
            }
            return format.fromBits(((Number) object).longValue());
        }
        return object;
    }

    private Node adjusted(Node node) {
        if (node instanceof Run run) {
            // A view of Double, Float or Number has to meet each element.
            return views.stream()
                            .anyMatch(view -> view.type().isAssignableFrom(Double.class) || view.type() == Float.class)
                    ? new Node.Sequence(run.elements())
                    : run.standingFor(formatFor(run.numbers().format()));
        }
        if (node instanceof Node.Entries entries && hasViews()) {
            return new Node.Entries(withViewedKeys(entries.map()));
        }
        if (floatsStandForFormat && node instanceof Node.Scalar scalar && Scalars.valueOf(scalar.number()) != null) {
            FloatValue value = Objects.requireNonNull(Scalars.valueOf(scalar.number()));
            return new Node.Scalar(Scalars.narrow(value, formatFor(value.format())));
        }
        return node;
    }

    private Map<?, ?> withViewedKeys(Map<?, ?> map) {
        if (map.keySet().stream().allMatch(key -> key == null || viewFor(key, views) == null)) {
            return map;
        }
        Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
        map.forEach((key, value) -> copy.put(viewed(key), value));
        if (copy.size() != map.size()) {
            throw new IllegalArgumentException("a view makes two keys of " + Excerpts.kindOf(map) + " equal");
        }
        return copy;
    }

    private FloatFormat formatFor(FloatFormat holder) {
        if (format == null || !floatsStandForFormat) {
            return holder;
        }
        if (format.width() > holder.width()) {
            throw new IllegalArgumentException(
                    "a " + holder.describe() + " cannot stand for the wider " + format.describe());
        }
        return format;
    }
}
