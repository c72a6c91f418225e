package dev.floatproof.files;

import dev.floatproof.format.FloatFormat;
import java.util.Map;

/** The keys with which a golden JSON file says what JSON cannot. They are a stored format, and must never change. */
final class Tags {
    static final String DECIMAL = "$decimal";
    static final String SET = "$set";
    static final String TEXT = "$text";
    static final String TENSOR = "$tensor";
    static final String CONTENT = "$content";
    static final String NAN_PREFIX = "NaN:0x";

    static final Map<String, FloatFormat> FORMATS = Map.of(
            "$double", FloatFormat.BINARY64,
            "$float", FloatFormat.BINARY32,
            "$half", FloatFormat.BINARY16,
            "$bfloat16", FloatFormat.BFLOAT16,
            "$e4m3fn", FloatFormat.FLOAT8_E4M3FN,
            "$e5m2", FloatFormat.FLOAT8_E5M2,
            "$quad", FloatFormat.BINARY128);

    private Tags() {}

    static String of(FloatFormat format) {
        return FORMATS.keySet().stream()
                .filter(tag -> FORMATS.get(tag) == format)
                .findAny()
                .orElseThrow();
    }

    /** Returns whether a key would be taken for a tag. A type and a cycle are compared like any other entry. */
    static boolean isReserved(String key) {
        return key.startsWith("$") && !key.equals(Snapshot.TYPE) && !key.equals(Snapshot.CYCLE);
    }
}
