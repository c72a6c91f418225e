package org.example;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.truth.Truth;
import org.assertj.core.api.SoftAssertions;
import org.assertj.core.api.junit.jupiter.SoftAssertionsExtension;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Fails on purpose, with errors whose classes cannot be copied. */
class OtherErrorsTest {
    @Test
    void grouped() {
        assertAll(() -> assertEquals(1.0, 1.25));
    }

    @Test
    void truth() {
        Truth.assertThat(2.5).isEqualTo(2.0);
    }

    @Test
    @ExtendWith(SoftAssertionsExtension.class)
    void soft(SoftAssertions softly) {
        softly.assertThat(3.75).isEqualTo(3.0);
    }
}
