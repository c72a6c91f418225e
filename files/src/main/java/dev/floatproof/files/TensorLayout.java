package dev.floatproof.files;

import dev.floatproof.compare.Tensor;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.node.Node;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** How a tensor lies in a file, and the reading of it. */
final class TensorLayout {
    /** NumPy's own limit. */
    private static final int MAX_RANK = 64;

    /** What one Java array can hold. */
    private static final int MAX_BYTES = Integer.MAX_VALUE - 8;

    /** Small enough to stay in the cache between the read and the copy. */
    private static final int CHUNK = 1 << 18;

    private final CellType type;
    private final ByteOrder order;
    private final int[] shape;
    private final long bytes;

    TensorLayout(CellType type, ByteOrder order, long[] lengths) {
        if (lengths.length > MAX_RANK) {
            throw new Malformed("it has " + lengths.length + " axes, past the limit of " + MAX_RANK);
        }
        // Empty axes count as one, so that no stride of the others can overflow.
        double span = Arrays.stream(lengths)
                .mapToDouble(length -> Math.max(length, 1))
                .reduce(1, (a, b) -> a * b);
        if (span > 0x1p56 || Arrays.stream(lengths).anyMatch(length -> length < 0 || length > Integer.MAX_VALUE)) {
            throw new Malformed("its header promises the shape " + Arrays.toString(lengths) + ", which no array has");
        }
        this.type = type;
        this.order = order;
        shape = LongStream.concat(Arrays.stream(lengths), LongStream.of(2).limit(type.numbersPerCell() - 1))
                .mapToInt(length -> (int) length)
                .toArray();
        bytes = Arrays.stream(shape).asLongStream().reduce(type.width, (a, b) -> a * b);
    }

    /** Refuses before anything is allocated, so that a false header costs nothing. */
    void requireBytes(long held) {
        if (held != bytes) {
            throw new Malformed((held < bytes ? "it is cut short" : "it has more data than one array")
                    + ": the header promises " + bytes + " bytes, and there are " + held);
        }
    }

    Tensor read(ReadableByteChannel channel, boolean isColumnMajor) throws IOException {
        FloatFormat format = type.format;
        if (bytes / (format == null || isColumnMajor ? 1 : type.width) > MAX_BYTES) {
            throw new Malformed("its " + bytes + " bytes are more than a Java array holds");
        }
        int count = (int) (bytes / type.width);
        ReadableByteChannel source = isColumnMajor ? rowMajor(readFully(channel, (int) bytes)) : channel;
        if (format == null) {
            ByteBuffer data = readFully(source, (int) bytes).order(order);
            return Tensor.of(Node.listOf(count, index -> type.exactAt(data, index)), shape);
        }
        return switch (type.width) {
            case Double.BYTES -> {
                DoubleBuffer all = DoubleBuffer.allocate(count);
                inChunks(source, chunk -> all.put(chunk.asDoubleBuffer()));
                yield Tensor.of(all.array(), shape);
            }
            case Float.BYTES -> {
                FloatBuffer all = FloatBuffer.allocate(count);
                inChunks(source, chunk -> all.put(chunk.asFloatBuffer()));
                yield Tensor.of(all.array(), shape);
            }
            case Short.BYTES -> {
                ShortBuffer all = ShortBuffer.allocate(count);
                inChunks(source, chunk -> all.put(chunk.asShortBuffer()));
                yield Tensor.ofBits(all.array(), format, shape);
            }
            default -> Tensor.ofBits(readFully(source, count).array(), format, shape);
        };
    }

    static ByteBuffer readFully(ReadableByteChannel channel, int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        while (buffer.position() < length) {
            // In chunks, since the JDK reads through a native buffer of the size that is asked for.
            fill(buffer.limit((int) Math.min(length, (long) buffer.position() + CHUNK)), channel);
        }
        return buffer.flip();
    }

    private void inChunks(ReadableByteChannel channel, Consumer<ByteBuffer> taker) throws IOException {
        // A direct buffer saves a copy, and is slow to make and to free.
        ByteBuffer chunk = bytes > 16 * CHUNK
                ? ByteBuffer.allocateDirect(CHUNK)
                : ByteBuffer.allocate((int) Math.min(bytes, CHUNK));
        for (long left = bytes; left > 0; left -= CHUNK) {
            fill(chunk.clear().limit((int) Math.min(left, CHUNK)), channel);
            taker.accept(chunk.flip().order(order));
        }
    }

    private static void fill(ByteBuffer buffer, ReadableByteChannel channel) throws IOException {
        while (buffer.hasRemaining()) {
            if (channel.read(buffer) < 0) {
                throw new Malformed("it is cut short");
            }
        }
    }

    /** Moves whole cells, so the parts of a complex number stay together. */
    private ReadableByteChannel rowMajor(ByteBuffer columnMajor) {
        int cell = type.width * type.numbersPerCell();
        int rank = shape.length - (type.numbersPerCell() - 1);
        long[] strides = new long[rank];
        for (int axis = 0; axis < rank; axis++) {
            strides[axis] = axis == 0 ? cell : strides[axis - 1] * shape[axis - 1];
        }
        byte[] rows = new byte[columnMajor.limit()];
        int[] index = new int[rank];
        long from = 0;
        for (int to = 0; to < rows.length; to += cell) {
            columnMajor.get((int) from, rows, to, cell);
            for (int axis = rank - 1; axis >= 0; axis--) {
                from += strides[axis];
                if (++index[axis] < shape[axis]) {
                    break;
                }
                from -= strides[axis] * shape[axis];
                index[axis] = 0;
            }
        }
        return Channels.newChannel(new ByteArrayInputStream(rows));
    }
}
