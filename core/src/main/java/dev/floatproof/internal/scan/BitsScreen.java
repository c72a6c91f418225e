package dev.floatproof.internal.scan;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Numbers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Proves 16-bit patterns close without decoding them, four to a {@code long}: finite patterns of one sign are as many
 * ULPs apart as they differ.
 */
final class BitsScreen implements Screen {
    private static final int BLOCK = 256;
    private static final int LANES = Long.SIZE / Short.SIZE;
    private static final long EACH_LANE = 0x0001_0001_0001_0001L;
    private static final long SIGNS = EACH_LANE << (Short.SIZE - 1);

    private final long steps;
    private final long toSignPastMax;
    private final ByteBuffer bytes = ByteBuffer.allocate(BLOCK * Long.BYTES).order(ByteOrder.nativeOrder());
    private final long[] actual = new long[BLOCK];
    private final long[] expected = new long[BLOCK];

    BitsScreen(long steps, FloatFormat format) {
        // Capped so that adding it to a finite magnitude never carries out of the lane.
        this.steps = Math.min(steps, 1L << (format.fractionBits() - 1)) * EACH_LANE;
        toSignPastMax = (Short.MAX_VALUE - format.maxValue().bits().longValue()) * EACH_LANE;
    }

    @Override
    public boolean proves(Numbers allActual, Numbers allExpected, int from, int to) {
        long faults = 0;
        for (int start = from, count; start < to; start += count) {
            count = Math.min(BLOCK * LANES, to - start);
            pack((Numbers.Shorts) allActual, start, count, actual);
            pack((Numbers.Shorts) allExpected, start, count, expected);
            int words = wordsFor(count);

            faults |= faults(actual, expected, words, steps, toSignPastMax)
                    | faults(expected, actual, words, steps, toSignPastMax);
        }
        return (faults & SIGNS) == 0;
    }

    private static int wordsFor(int patterns) {
        return (patterns + LANES - 1) / LANES;
    }

    private void pack(Numbers.Shorts patterns, int from, int count, long[] words) {
        int length = wordsFor(count);
        // Lanes past the end hold zero on both sides.
        bytes.putLong((length - 1) * Long.BYTES, 0);
        patterns.copyBits(from, bytes.asShortBuffer(), count);
        bytes.asLongBuffer().get(words, 0, length);
    }

    /**
     * Sets a lane's top bit where the first pattern is not finite, differs from the other in sign or is too many steps
     * larger. No finite lane borrows.
     */
    private static long faults(long[] first, long[] other, int count, long steps, long toSignPastMax) {
        long faults = 0;
        for (int i = 0; i < count; i++) {
            long magnitude = first[i] & ~SIGNS;
            faults |= (magnitude + toSignPastMax) | (first[i] ^ other[i]) | ~((other[i] | SIGNS) + steps - magnitude);
        }
        return faults;
    }
}
