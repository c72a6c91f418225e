package dev.floatproof.compare.exact;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Guards against a buffer whose content lies outside its position and limit, where a check would not see it. */
public final class Buffers {
    private Buffers() {}

    /** Returns the buffer, unless it shows nothing of its content or only zeros that were never written. */
    public static <B extends Buffer> B requireFlipped(B buffer) {
        if (!buffer.hasRemaining() && buffer.capacity() > 0) {
            throw refusal("is at its limit, so nothing in it would be checked");
        }
        if (buffer.position() > 0 && buffer.limit() == buffer.capacity() && hasOnlyZerosLeft(buffer)) {
            throw refusal("has only zeros after its position, so what was put before it would not be checked");
        }
        return buffer;
    }

    private static boolean hasOnlyZerosLeft(Buffer buffer) {
        return IntStream.range(buffer.position(), buffer.limit())
                .mapToDouble(readerOf(buffer))
                .allMatch(x -> x == 0);
    }

    /** The JDK's seven kinds of buffer share no getter. */
    private static IntToDoubleFunction readerOf(Buffer buffer) {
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
