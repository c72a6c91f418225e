package dev.floatproof.internal.exact;

import dev.floatproof.format.FloatFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Every value of an 8- or 16-bit format, by bit pattern. */
public final class PatternTables {
    private static final Map<FloatFormat, float[]> TABLES = new ConcurrentHashMap<>();

    private PatternTables() {}

    /** Refuses a format whose patterns are not as wide as the type that holds them. */
    public static void requireWidth(FloatFormat format, int width) {
        if (format.width() != width) {
            throw new IllegalArgumentException("a " + format.describe() + " pattern has " + format.width()
                    + " bits, but the value given has " + width);
        }
    }

    static float[] valuesOf(FloatFormat format, int width) {
        requireWidth(format, width);
        return TABLES.computeIfAbsent(format, PatternTables::build);
    }

    /** Steps up by one ULP at a time, which is exact and far quicker in a cold JVM than decoding each pattern. */
    static float[] build(FloatFormat format) {
        float[] values = new float[1 << format.width()];
        int signBit = values.length / 2;
        int lastFinite = format.maxValue().bits().intValue();
        int binade = 1 << format.fractionBits();
        float ulp = format.minValue().floatValue();
        for (int bits = 1; bits < signBit; bits++) {
            values[bits] = bits <= lastFinite
                    ? values[bits - 1] + ulp
                    : format.fromBits(bits).floatValue();
            if (bits > binade && bits % binade == 0) {
                ulp *= 2;
            }
        }
        for (int bits = 0; bits < signBit; bits++) {
            values[signBit + bits] = -values[bits];
        }
        return values;
    }
}
