package dev.floatproof.internal.exact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.format.FloatFormat;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PatternTablesTest {
    @ParameterizedTest
    @EnumSource(names = {"FLOAT8_E4M3FN", "FLOAT8_E5M2", "BINARY16", "BFLOAT16"})
    void everyEntryIsItsPatternsValue(FloatFormat format) {
        float[] decoded = new float[1 << format.width()];
        for (int bits = 0; bits < decoded.length; bits++) {
            decoded[bits] = format.fromBits(bits).floatValue();
        }
        assertThat(Arrays.mismatch(PatternTables.build(format), decoded)).isEqualTo(-1);
    }
}
