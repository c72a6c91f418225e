package dev.floatproof.internal.mismatch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.compare.Tolerance;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CriterionTest {
    @ParameterizedTest
    @CsvSource({"1.5, true, false", "2.5, false, true", "NaN, false, false"})
    void everyCriterionTakesAnExactNumber(double actual, boolean isClose, boolean isApart) {
        BigDecimal expected = new BigDecimal("1.50");
        assertThat(new Criterion.Default().accepts(actual, expected)).isEqualTo(isClose);
        assertThat(new Criterion.Equal().accepts(actual, expected)).isEqualTo(isClose);
        assertThat(new Criterion.Outside(Tolerance.ulps(1)).accepts(actual, expected))
                .isEqualTo(isApart);
    }

    @Test
    void aCriterionSaysWhatItAsks() {
        assertThat(new Criterion.Equal().describe()).isEqualTo("equal to");
        assertThat(new Criterion.Outside(Tolerance.ulps(1)).limit()).contains(Tolerance.ulps(1));
    }
}
