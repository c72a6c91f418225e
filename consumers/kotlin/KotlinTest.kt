package org.example

import dev.floatproof.assertj.FloatAssertions.assertThat
import dev.floatproof.assertj.FloatAssertions.assertThatNumbersIn
import dev.floatproof.compare.PathRules.paths
import dev.floatproof.compare.Tolerance.ulps
import dev.floatproof.junit.AssertFloats.assertClose
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.assertThrows

class KotlinTest {
    data class Point(val x: Double, val y: Float?)

    data class Counted(val count: Int, val prices: Map<String, Double>) : Map<String, Double> by prices

    class Circle(val radius: Double) {
        val area by lazy { Math.PI * radius * radius }
    }

    @Test
    fun structures() {
        val built = buildMap { put("b", 0.1 + 0.2); put("a", 1.0) }
        assertThatNumbersIn(built).isCloseTo(mapOf("a" to 1.0, "b" to 0.3))
        assertThatNumbersIn(Counted(10, built)).isCloseTo(Counted(10, built))
        assertThrows<AssertionError> { assertThatNumbersIn(Counted(10, built)).isCloseTo(Counted(999, built)) }
        assertThatNumbersIn(Circle(1.0).also { it.area }).isCloseTo(Circle(1.0))
        assertThatNumbersIn(Circle(1.0)).under(paths().ignoring("area", "radius")).isCloseTo(Circle(2.0))
        assertThatNumbersIn(Circle(1.0)).viewing(Circle::class.java) { it.radius }.isCloseTo(1.0)
    }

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
