package dev.floatproof.internal.node;

import dev.floatproof.internal.mismatch.Place;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object or a row of a document: values under distinct names, which the rows of a table share. */
public final class NamedValues<V extends @Nullable Object> extends AbstractMap<String, V> {
    private final List<String> names;
    private final List<V> values;
    private final boolean isRow;

    /** Makes a map that asks for each value only when it is wanted. A row also matches a sequence, by position. */
    public NamedValues(List<String> names, List<V> values, boolean isRow) {
        this.names = names;
        this.values = values;
        this.isRow = isRow;
    }

    /** Returns a node as it meets another: a sequence takes the names of a row as long, and any other row loses its own. */
    public static Node meeting(Node node, Node other) {
        NamedValues<?> row = rowIn(node) == null ? rowIn(other) : rowIn(node);
        Node partner = rowIn(node) == null ? node : other;
        Collection<?> cells =
                row != null && (partner instanceof Run || partner instanceof Node.Sequence) ? partner.elements() : null;
        if (row == null || cells == null) {
            return node;
        }
        if (cells.size() != row.size()) {
            return rowIn(node) == null ? node : new Node.Sequence(row.values);
        }
        return rowIn(node) == null
                ? new Node.Entries(
                        new NamedValues<@Nullable Object>(row.names, new ArrayList<@Nullable Object>(cells), true))
                : node;
    }

    private static @Nullable NamedValues<?> rowIn(Node node) {
        return node instanceof Node.Entries entries && entries.map() instanceof NamedValues<?> named && named.isRow
                ? named
                : null;
    }

    /** Returns where a value lies, written as a field if its name allows: {@code items[0].price}. */
    public static Place placeOf(@Nullable Object key, Place map) {
        return key instanceof String name && isIdentifier(name) ? map.field(name, null) : map.valueOf(key);
    }

    /** Returns the names, in order. */
    public List<String> names() {
        return names;
    }

    @Override
    public List<V> values() {
        return values;
    }

    @Override
    public @Nullable V get(@Nullable Object name) {
        return containsKey(name) ? values.get(names.indexOf(name)) : null;
    }

    @Override
    public boolean containsKey(@Nullable Object name) {
        return name != null && names.contains(name);
    }

    @Override
    public Set<String> keySet() {
        return new LinkedHashSet<>(names);
    }

    @Override
    public Set<Entry<String, V>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<String, V>> iterator() {
                return Node.<Entry<String, V>>listOf(
                                size(), index -> new SimpleImmutableEntry<>(names.get(index), values.get(index)))
                        .iterator();
            }

            @Override
            public int size() {
                return names.size();
            }
        };
    }

    private static boolean isIdentifier(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (!Character.isJavaIdentifierPart(name.charAt(i))) {
                return false;
            }
        }
        return !name.isEmpty() && !Character.isDigit(name.charAt(0));
    }
}
