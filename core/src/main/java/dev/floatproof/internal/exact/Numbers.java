package dev.floatproof.internal.exact;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A read-only run of numbers of one format, however it is stored. */
public abstract sealed class Numbers {
    private final FloatFormat format;
    private final int size;

    private Numbers(FloatFormat format, int size) {
        this.format = format;
        this.size = size;
    }

    /** Views doubles. */
    public static Numbers of(double[] array) {
        return new Doubles(Objects.requireNonNull(array, "the array is null"), FloatFormat.BINARY64);
    }

    /** Views floats. */
    public static Numbers of(float[] array) {
        return new Floats(Objects.requireNonNull(array, "the array is null"), FloatFormat.BINARY32);
    }

    /** Views what lies between a buffer's position and its limit. */
    public static Numbers of(DoubleBuffer buffer) {
        return new BufferedDoubles(buffer.slice(), FloatFormat.BINARY64);
    }

    /** Views what lies between a buffer's position and its limit. */
    public static Numbers of(FloatBuffer buffer) {
        return new BufferedFloats(buffer.slice(), FloatFormat.BINARY32);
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
    public final FloatValue value(int index) {
        return Scalars.narrow(Objects.requireNonNull(Scalars.valueOf(stored(index))), format);
    }

    /** Returns a number as a {@code Double} or a {@code Float} if it is one, and otherwise as a {@code FloatValue}. */
    public final Object boxed(int index) {
        Object stored = stored(index);
        return Scalars.formatOf(stored) == format ? stored : value(index);
    }

    /** The scalar in the storage, whose format may be wider than the one that it stands for. */
    abstract Object stored(int index);

    /** Returns the same storage as standing for values of a narrower format, which must hold them all. */
    public final Numbers standingFor(FloatFormat narrower) {
        return narrower == format ? this : withFormat(narrower);
    }

    Numbers withFormat(FloatFormat narrower) {
        throw new IllegalArgumentException(
                "bit patterns of " + format.describe() + " cannot stand for " + narrower.describe());
    }

    /** Returns a copy with every sign flipped. */
    public final Numbers negated() {
        double[] all = toArray();
        Arrays.setAll(all, index -> -all[index]);
        return new Doubles(all, format);
    }

    /** Returns a view of {@code count} of these numbers. */
    public final Numbers slice(int from, int count) {
        return count == size ? this : new Slice(this, from, count);
    }

    /** Returns the {@code double[]} or {@code float[]} whose indexes are this run's, if there is one. */
    public @Nullable Object array() {
        return null;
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

    /** Returns whether a run of the same format has the same bits at an index. */
    public final boolean hasSameBits(Numbers other, int index) {
        double mine = get(index);
        return Double.isNaN(mine)
                ? value(index).equals(other.value(index))
                : Double.doubleToRawLongBits(mine) == Double.doubleToRawLongBits(other.get(index));
    }

    private static final class Doubles extends Numbers {
        private final double[] array;

        Doubles(double[] array, FloatFormat format) {
            super(format, array.length);
            this.array = array;
        }

        @Override
        public double get(int index) {
            return array[index];
        }

        @Override
        Object stored(int index) {
            return array[index];
        }

        @Override
        Numbers withFormat(FloatFormat narrower) {
            return new Doubles(array, narrower);
        }

        @Override
        public Object array() {
            return array;
        }

        @Override
        public void copy(int from, double[] block, int count) {
            System.arraycopy(array, from, block, 0, count);
        }
    }

    private static final class Floats extends Numbers {
        private final float[] array;

        Floats(float[] array, FloatFormat format) {
            super(format, array.length);
            this.array = array;
        }

        @Override
        public double get(int index) {
            return array[index];
        }

        @Override
        Object stored(int index) {
            return array[index];
        }

        @Override
        Numbers withFormat(FloatFormat narrower) {
            return new Floats(array, narrower);
        }

        @Override
        public Object array() {
            return array;
        }

        @Override
        public void copy(int from, float[] block, int count) {
            System.arraycopy(array, from, block, 0, count);
        }
    }

    private static final class BufferedDoubles extends Numbers {
        private final DoubleBuffer buffer;

        BufferedDoubles(DoubleBuffer buffer, FloatFormat format) {
            super(format, buffer.limit());
            this.buffer = buffer;
        }

        @Override
        public double get(int index) {
            return buffer.get(index);
        }

        @Override
        Object stored(int index) {
            return buffer.get(index);
        }

        @Override
        Numbers withFormat(FloatFormat narrower) {
            return new BufferedDoubles(buffer, narrower);
        }

        @Override
        public void copy(int from, double[] block, int count) {
            buffer.get(from, block, 0, count);
        }
    }

    private static final class BufferedFloats extends Numbers {
        private final FloatBuffer buffer;

        BufferedFloats(FloatBuffer buffer, FloatFormat format) {
            super(format, buffer.limit());
            this.buffer = buffer;
        }

        @Override
        public double get(int index) {
            return buffer.get(index);
        }

        @Override
        Object stored(int index) {
            return buffer.get(index);
        }

        @Override
        Numbers withFormat(FloatFormat narrower) {
            return new BufferedFloats(buffer, narrower);
        }

        @Override
        public void copy(int from, float[] block, int count) {
            buffer.get(from, block, 0, count);
        }
    }

    private static final class Slice extends Numbers {
        private final Numbers whole;
        private final int start;

        Slice(Numbers whole, int start, int size) {
            super(whole.format, size);
            this.whole = whole;
            this.start = start;
        }

        @Override
        public double get(int index) {
            return whole.get(start + index);
        }

        @Override
        Object stored(int index) {
            return whole.stored(start + index);
        }

        @Override
        Numbers withFormat(FloatFormat narrower) {
            return new Slice(whole.withFormat(narrower), start, size());
        }

        @Override
        public void copy(int from, double[] block, int count) {
            whole.copy(start + from, block, count);
        }

        @Override
        public void copy(int from, float[] block, int count) {
            whole.copy(start + from, block, count);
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
        Object stored(int index) {
            return format().fromBits(patterns[index]);
        }

        @Override
        public void copy(int from, float[] block, int count) {
            // Either is one vector instruction, where the table takes a load for each number.
            if (format() == FloatFormat.BINARY16) {
                for (int i = 0; i < count; i++) {
                    block[i] = Float.float16ToFloat(patterns[from + i]);
                }
            } else {
                for (int i = 0; i < count; i++) {
                    block[i] = Float.intBitsToFloat(patterns[from + i] << Short.SIZE);
                }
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
        Object stored(int index) {
            return format().fromBits(patterns[index]);
        }
    }
}
