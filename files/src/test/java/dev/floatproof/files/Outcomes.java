package dev.floatproof.files;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.floatproof.assertj.FloatAssertions;
import dev.floatproof.compare.Tolerance;

/** Short ways to say how a comparison or a reading ends. */
final class Outcomes {
    static final Tolerance CLOSE = Tolerance.relative(1e-6);

    private Outcomes() {}

    static void passes(Object actual, Object expected) {
        FloatAssertions.assertThatNumbersIn(actual).isCloseTo(expected, CLOSE);
    }

    static void isSame(Object actual, Object expected) {
        FloatAssertions.assertThatNumbersIn(actual).hasSameBitsAs(expected);
    }

    static void fails(Object actual, Object expected, String... words) {
        fails(() -> passes(actual, expected), words);
    }

    static void fails(Runnable check, String... words) {
        assertThatThrownBy(check::run).isInstanceOf(AssertionError.class).hasMessageContainingAll(words);
    }

    static void isRefused(Runnable reading, String... words) {
        assertThatThrownBy(reading::run)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll(words);
    }
}
