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

    private PackedValues(double[] doubles, @Nullable Object @Nullable [] others) {
        this.doubles = doubles;
        this.others = others;
    }

    /** Gathers one row after another in the same room. */
    public static final class Builder {
        private double[] doubles = new double[16];
        private @Nullable Object[] others = new Object[0];
        private int size;

        /** One past the last value that is no double; the entries of {@code others} below it are set. */
        private int othersEnd;

        /** Starts empty. */
        public Builder() {}

        /** Adds a double without boxing it. */
        public void addDouble(double value) {
            if (size == doubles.length) {
                doubles = Arrays.copyOf(doubles, 2 * size);
            }
            doubles[size++] = value;
        }

        /** Adds any value. */
        public void add(@Nullable Object value) {
            addDouble(value instanceof Double number ? number : 0);
            if (!(value instanceof Double)) {
                markDoubles();
                others[size - 1] = value;
            }
        }

        /** Returns how many values there are. */
        public int size() {
            return size;
        }

        /** Keeps only the first so many values. */
        public void truncate(int kept) {
            size = kept;
            othersEnd = Math.min(othersEnd, kept);
        }

        /** Returns a copy of the values. */
        public PackedValues build() {
            if (othersEnd > 0) {
                markDoubles();
            }
            return new PackedValues(Arrays.copyOf(doubles, size), othersEnd > 0 ? Arrays.copyOf(others, size) : null);
        }

        private void markDoubles() {
            others = others.length < size ? Arrays.copyOf(others, doubles.length) : others;
            Arrays.fill(others, othersEnd, size, A_DOUBLE);
            othersEnd = size;
        }
    }

    /** Copies some values. */
    public static PackedValues copyOf(List<?> values) {
        Builder builder = new Builder();
        values.forEach(builder::add);
        return builder.build();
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
