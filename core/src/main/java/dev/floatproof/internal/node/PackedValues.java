package dev.floatproof.internal.node;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of a row or a line, with the doubles unboxed: a million boxes would keep the collector busy. */
public final class PackedValues extends AbstractList<@Nullable Object> {
    private static final Object A_DOUBLE = new Object();

    private final double[] doubles;

    /** Null if every value is a double. */
    private final @Nullable Object @Nullable [] others;

    /** Copies some values. */
    public PackedValues(List<?> values) {
        doubles = new double[values.size()];
        @Nullable Object[] rest = null;
        for (int index = 0; index < doubles.length; index++) {
            Object value = values.get(index);
            if (value instanceof Double number) {
                doubles[index] = number;
            } else {
                if (rest == null) {
                    rest = new Object[doubles.length];
                    Arrays.fill(rest, A_DOUBLE);
                }
                rest[index] = value;
            }
        }
        others = rest;
    }

    /** Returns the array behind some values if they are packed and all doubles, and otherwise null. */
    public static double @Nullable [] doublesIn(List<?> values) {
        return values instanceof PackedValues packed && packed.others == null ? packed.doubles : null;
    }

    @Override
    public @Nullable Object get(int index) {
        return others == null || others[index] == A_DOUBLE ? (Object) doubles[index] : others[index];
    }

    @Override
    public int size() {
        return doubles.length;
    }
}
