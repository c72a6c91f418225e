package dev.floatproof.compare.exact;

import java.nio.Buffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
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
        IntStream left = IntStream.range(buffer.position(), buffer.limit());
        return buffer instanceof DoubleBuffer doubles
                ? left.allMatch(i -> doubles.get(i) == 0)
                : buffer instanceof FloatBuffer floats && left.allMatch(i -> floats.get(i) == 0);
    }

    private static IllegalArgumentException refusal(String cause) {
        return new IllegalArgumentException(
                "a buffer " + cause + "; flip or clear it, or pass its slice() if that is meant");
    }
}
