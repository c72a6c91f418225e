package org.example

import dev.floatproof.assertj.FloatAssertions.assertThat
import dev.floatproof.assertj.FloatAssertions.assertThatNumbersIn
import dev.floatproof.compare.Tolerance.ulps
import dev.floatproof.junit.AssertFloats.assertClose
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.assertThrows

class KotlinTest {
    data class Point(val x: Double, val y: Float?)

    @Test
    fun assertions() {
        assertThat(0.1 + 0.2).isWithinUlps(0.3, 1)
        assertThat(0.1f).isWithinUlps(0.1f, 0)
        assertThat(floatArrayOf(0.1f)).isCloseTo(doubleArrayOf(0.1), ulps(0))
        assertThatNumbersIn(listOf(Point(0.1 + 0.2, null))).isCloseTo(listOf(Point(0.3, null)))
        assertClose(0.3, 0.1 + 0.2, ulps(1))
        assertThrows<AssertionError> { assertThat(0.1 + 0.2).isWithinUlps(0.3, 0) }
    }
}
