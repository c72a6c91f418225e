package dev.floatproof.internal.exact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.format.FloatValue;
import java.math.BigDecimal;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScalarsTest {
    @Test
    void negatingKeepsTheTypeUnlessItOverflows() {
        assertThat(Stream.of(2L, Long.MIN_VALUE, 1.5f, FloatValue.of(1.5)).map(Scalars::negated))
                .containsExactly(-2L, BigDecimal.TWO.pow(63), -1.5f, FloatValue.of(-1.5));
    }

    @Test
    void aSliceCopiesFromItsOwnStart() {
        Numbers slice = Numbers.of(new float[] {1, 2, 3, 4}).slice(2, 2);
        double[] doubles = new double[1];
        float[] floats = new float[1];
        slice.copy(1, doubles, 1);
        slice.copy(1, floats, 1);
        assertThat(doubles).containsExactly(4);
        assertThat(floats).containsExactly(4);
    }

    @Test
    void everyIntegerUpToTwoToThe53IsADouble() {
        assertThat(LongStream.of(1L << 53, -(1L << 53), (1L << 53) + 1, -(1L << 53) - 1)
                        .mapToObj(Scalars::isSurelyDouble))
                .containsExactly(true, true, false, false);
    }
}
