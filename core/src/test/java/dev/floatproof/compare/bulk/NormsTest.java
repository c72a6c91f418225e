package dev.floatproof.compare.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.compare.Tolerance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NormsTest {
    @ParameterizedTest
    @CsvSource({
        "1, 0.21, 0, true",
        "0x1p400, 0.21, 0, true",
        "0x1p-400, 0.21, 0, true",
        "1, 0, 1.01, true",
        "0x1p-600, 0, 1.01, true",
        "1, 0.2, 0, false",
        "1, 0, 1.000000000000001, false",
        "0x1p600, 0.21, 0, false",
        "0x1p-600, 0.21, 0, false",
        "0x1p-600, 0, 0x1p-599, false"
    })
    void theQuickTestProvesOnlyWhatRoundingCannotHaveChanged(double scale, double ratio, double gap, boolean proved) {
        assertThat(Norms.isClearlyClose(
                        Rows.of(new double[] {3 * scale, 5 * scale}),
                        Rows.of(new double[] {3 * scale, 4 * scale}),
                        Tolerance.relative(ratio).orAbsolute(gap)))
                .isEqualTo(proved);
    }
}
