package dev.floatproof.internal.node;

import dev.floatproof.internal.mismatch.Place;
import java.util.AbstractMap;
import java.util.AbstractSet;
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

    /** Returns the values of a node if it is a row, and otherwise the node. */
    public static Node withoutNames(Node node) {
        return node instanceof Node.Entries entries && entries.map() instanceof NamedValues<?> named && named.isRow
                ? new Node.Sequence(named.values)
                : node;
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
