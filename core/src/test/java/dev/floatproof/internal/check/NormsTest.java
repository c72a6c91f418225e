package dev.floatproof.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Run;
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
        Norms.RoundedSums sums = new Norms.RoundedSums();
        sums.accept(3 * scale, 3 * scale, Place.ROOT);
        sums.accept(
                Run.of(Numbers.of(new double[] {5 * scale})),
                Run.of(Numbers.of(new double[] {4 * scale})),
                0,
                1,
                Place.ROOT);
        assertThat(sums.proves(Tolerance.relative(ratio).orAbsolute(gap))).isEqualTo(proved);
    }
}
