package dev.floatproof.internal.read;

import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Reads a buffer from its position to its limit. */
final class Buffers {
    private Buffers() {}

    /** Refuses a buffer that shows nothing of its content, or only zeros that were never written. */
    static Node read(Buffer buffer) {
        IntFunction<Object> getter = getterOf(buffer);
        int start = buffer.position();
        if (!buffer.hasRemaining() && buffer.capacity() > 0) {
            throw refusal("is at its limit, so nothing in it would be checked");
        }
        if (start > 0
                && buffer.limit() == buffer.capacity()
                && IntStream.range(start, buffer.limit()).mapToObj(getter).allMatch(Buffers::isZero)) {
            throw refusal("has only zeros after its position, so what was put before it would not be checked");
        }
        if (buffer instanceof DoubleBuffer doubles) {
            return Run.of(Numbers.of(doubles));
        }
        return buffer instanceof FloatBuffer floats
                ? Run.of(Numbers.of(floats))
                : Node.Sequence.of(buffer.remaining(), index -> getter.apply(start + index));
    }

    private static boolean isZero(Object element) {
        return element instanceof Number number ? number.doubleValue() == 0 : element.equals('\0');
    }

    /** The JDK's seven kinds of buffer share no getter. */
    private static IntFunction<Object> getterOf(Buffer buffer) {
        if (buffer instanceof DoubleBuffer doubles) {
            return doubles::get;
        }
        if (buffer instanceof FloatBuffer floats) {
            return floats::get;
        }
        if (buffer instanceof LongBuffer longs) {
            return longs::get;
        }
        if (buffer instanceof IntBuffer ints) {
            return ints::get;
        }
        if (buffer instanceof ShortBuffer shorts) {
            return shorts::get;
        }
        return buffer instanceof CharBuffer chars ? chars::get : ((ByteBuffer) buffer)::get;
    }

    private static IllegalArgumentException refusal(String cause) {
        return new IllegalArgumentException(
                "a buffer " + cause + "; flip or clear it, or pass its slice() if that is meant");
    }
}
