package dev.floatproof.compare.exact;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A read-only run of numbers of one format, however it is stored. */
public abstract sealed class Numbers {
    private final FloatFormat format;
    private final int size;

    private Numbers(FloatFormat format, int size) {
        this.format = format;
        this.size = size;
    }

    /** Views a {@code double[]}, a {@code float[]} or a buffer's remaining elements; gives null for anything else. */
    public static @Nullable Numbers viewOf(@Nullable Object object) {
        if (object instanceof double[] array) {
            return new Doubles(DoubleBuffer.wrap(array), FloatFormat.BINARY64);
        }
        if (object instanceof float[] array) {
            return new Floats(FloatBuffer.wrap(array), FloatFormat.BINARY32);
        }
        if (object instanceof DoubleBuffer buffer) {
            return new Doubles(Buffers.requireFlipped(buffer).slice(), FloatFormat.BINARY64);
        }
        if (object instanceof FloatBuffer buffer) {
            return new Floats(Buffers.requireFlipped(buffer).slice(), FloatFormat.BINARY32);
        }
        return object instanceof Numbers numbers ? numbers : null;
    }

    /** Like {@link #viewOf}, but refuses anything else. */
    public static Numbers of(@Nullable Object object, String role) {
        if (object == null) {
            throw new NullPointerException(role + " is null");
        }
        Numbers numbers = viewOf(object);
        if (numbers == null) {
            throw new IllegalArgumentException(role + " must be a float[] or a double[], but was a "
                    + object.getClass().getSimpleName());
        }
        return numbers;
    }

    /** Copies elements that are all {@code Double} or all {@code Float}; gives null for any other mix. */
    public static @Nullable Numbers unbox(Collection<?> elements) {
        if (elements.stream().allMatch(Double.class::isInstance)) {
            return viewOf(elements.stream().mapToDouble(Double.class::cast).toArray());
        }
        if (!elements.stream().allMatch(Float.class::isInstance)) {
            return null;
        }
        FloatBuffer floats = FloatBuffer.allocate(elements.size());
        elements.forEach(element -> floats.put((Float) element));
        return viewOf(floats.array());
    }

    /** Like {@link #viewOf}, and also {@linkplain #unbox unboxes} a JDK list, a {@code Double[]} or a {@code Float[]}. */
    public static @Nullable Numbers vectorOf(Object object) {
        if (object instanceof Double[] || object instanceof Float[]) {
            return unbox(Arrays.asList((Object[]) object));
        }
        // A list class of the user's own may hold more than its elements.
        return object instanceof List<?> list && list.getClass().getClassLoader() == null
                ? unbox(list)
                : viewOf(object);
    }

    /** Views 16-bit patterns. */
    public static Numbers ofBits(short[] patterns, FloatFormat format) {
        return new Shorts(patterns, format);
    }

    /** Views 8-bit patterns. */
    public static Numbers ofBits(byte[] patterns, FloatFormat format) {
        return new Bytes(patterns, format);
    }

    /** Returns the format in which ULPs are counted. */
    public final FloatFormat format() {
        return format;
    }

    /** Returns how many numbers there are. */
    public final int size() {
        return size;
    }

    /** Returns a number. Widening may quiet a NaN, so bits come from {@link #value}. */
    public abstract double get(int index);

    /** Returns a number with its exact bits. */
    public abstract FloatValue value(int index);

    /** Returns the same storage as standing for values of a narrower format, which must hold them all. */
    public Numbers standingFor(FloatFormat narrower) {
        throw new IllegalArgumentException(
                "bit patterns of " + format.describe() + " cannot stand for " + narrower.describe());
    }

    /** Returns the {@code double[]} or {@code float[]} whose indexes are this run's, if there is one. */
    public @Nullable Object array() {
        return null;
    }

    /** Returns the first index from {@code from} at which a run of the same format has other bits, or else {@code to}. */
    public int nextDifferentBits(Numbers other, int from, int to) {
        int index = from;
        while (index < to && haveSameBits(other, index)) {
            index++;
        }
        return index;
    }

    /** Copies {@code count} numbers to the start of a block. */
    public void copy(int from, double[] block, int count) {
        for (int i = 0; i < count; i++) {
            block[i] = get(from + i);
        }
    }

    /** Copies {@code count} numbers to the start of a block; the format must be no wider than float. */
    public void copy(int from, float[] block, int count) {
        for (int i = 0; i < count; i++) {
            block[i] = (float) get(from + i);
        }
    }

    /** Returns a new array of all the numbers. */
    public final double[] toArray() {
        double[] all = new double[size];
        copy(0, all, size);
        return all;
    }

    private boolean haveSameBits(Numbers other, int index) {
        double mine = get(index);
        return Double.isNaN(mine)
                ? value(index).equals(other.value(index))
                : Double.doubleToRawLongBits(mine) == Double.doubleToRawLongBits(other.get(index));
    }

    private static final class Doubles extends Numbers {
        private final DoubleBuffer buffer;

        Doubles(DoubleBuffer buffer, FloatFormat format) {
            super(format, buffer.limit());
            this.buffer = buffer;
        }

        @Override
        public double get(int index) {
            return buffer.get(index);
        }

        @Override
        public FloatValue value(int index) {
            return Scalars.narrow(FloatValue.of(buffer.get(index)), format());
        }

        @Override
        public Numbers standingFor(FloatFormat narrower) {
            return new Doubles(buffer, narrower);
        }

        @Override
        public @Nullable Object array() {
            return buffer.hasArray() && buffer.arrayOffset() == 0 ? buffer.array() : null;
        }

        @Override
        public void copy(int from, double[] block, int count) {
            buffer.get(from, block, 0, count);
        }
    }

    private static final class Floats extends Numbers {
        private final FloatBuffer buffer;

        Floats(FloatBuffer buffer, FloatFormat format) {
            super(format, buffer.limit());
            this.buffer = buffer;
        }

        @Override
        public double get(int index) {
            return buffer.get(index);
        }

        @Override
        public FloatValue value(int index) {
            return Scalars.narrow(FloatValue.of(buffer.get(index)), format());
        }

        @Override
        public Numbers standingFor(FloatFormat narrower) {
            return new Floats(buffer, narrower);
        }

        @Override
        public @Nullable Object array() {
            return buffer.hasArray() && buffer.arrayOffset() == 0 ? buffer.array() : null;
        }

        @Override
        public void copy(int from, float[] block, int count) {
            buffer.get(from, block, 0, count);
        }
    }

    /** 16-bit patterns, which can also be compared without decoding. */
    public static final class Shorts extends Numbers {
        private final short[] patterns;
        private final float[] values;

        private Shorts(short[] patterns, FloatFormat format) {
            super(format, patterns.length);
            this.patterns = patterns;
            values = PatternTables.valuesOf(format, Short.SIZE);
        }

        @Override
        public double get(int index) {
            return values[patterns[index] & (values.length - 1)];
        }

        @Override
        public FloatValue value(int index) {
            return format().fromBits(patterns[index]);
        }

        @Override
        public void copy(int from, float[] block, int count) {
            for (int i = 0; i < count; i++) {
                block[i] = values[patterns[from + i] & (values.length - 1)];
            }
        }

        /** Copies {@code count} patterns to the start of a block. */
        public void copyBits(int from, ShortBuffer block, int count) {
            block.put(0, patterns, from, count);
        }
    }

    private static final class Bytes extends Numbers {
        private final byte[] patterns;
        private final float[] values;

        Bytes(byte[] patterns, FloatFormat format) {
            super(format, patterns.length);
            this.patterns = patterns;
            values = PatternTables.valuesOf(format, Byte.SIZE);
        }

        @Override
        public double get(int index) {
            return values[patterns[index] & (values.length - 1)];
        }

        @Override
        public FloatValue value(int index) {
            return format().fromBits(patterns[index]);
        }
    }
}
