package dev.floatproof.usage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.format.EdgeValue;
import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.junit.FloatEdgeSource;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;

class FloatEdgeSourceTest {
    static class Suite {
        static final Set<FloatValue> SEEN = new HashSet<>();

        @ParameterizedTest
        @FloatEdgeSource
        void all(float x, TestInfo info) {
            SEEN.add(FloatValue.of(x));
        }

        @ParameterizedTest(name = "pair {0} {1}")
        @FloatEdgeSource(
                value = {FloatClass.INFINITE, FloatClass.ZERO, FloatClass.NORMAL},
                excluding = FloatClass.NORMAL)
        void pairs(double x, Float y) {
            assertThat(List.of(Math.abs(x), (double) Math.abs(y))).isSubsetOf(0.0, Double.POSITIVE_INFINITY);
        }

        @ParameterizedTest
        @FloatEdgeSource
        void wrongType(int x) {}

        @ParameterizedTest
        @FloatEdgeSource(value = FloatClass.ZERO, excluding = FloatClass.ZERO)
        void nothingLeft(double x) {}
    }

    @Test
    void givesEveryEdgeValueAndCombinationUnderItsName() {
        List<String> names = Fixtures.run(Suite.class, Map.of())
                .succeeded()
                .map(event -> event.getTestDescriptor().getDisplayName())
                .toList();
        assertThat(Suite.SEEN)
                .containsExactlyInAnyOrderElementsOf(FloatFormat.BINARY32.edgeValues().stream()
                        .map(EdgeValue::value)
                        .toList());
        assertThat(names)
                .anyMatch(name -> name.endsWith("-largest subnormal"))
                .filteredOn(name -> name.startsWith("pair "))
                .hasSize(16)
                .contains("pair -0.0 Infinity");
    }

    @ParameterizedClass
    @FloatEdgeSource(FloatClass.ZERO)
    record ByConstructor(double x, float y) {
        @Test
        void isZero() {
            assertThat(Math.abs(x + y)).isZero();
        }
    }

    @ParameterizedClass
    @FloatEdgeSource(FloatClass.INFINITE)
    static class ByField {
        @Parameter
        float x;

        @Test
        void isInfinite() {
            assertThat(x).isInfinite();
        }
    }

    @Test
    void feedsAParameterizedClass() {
        assertThat(Stream.of(ByConstructor.class, ByField.class)
                        .map(suite -> Fixtures.run(suite, Map.of())
                                .succeeded()
                                .filter(event -> event.getTestDescriptor().isTest())
                                .count()))
                .containsExactly(4L, 2L);
    }

    @Test
    void refusesWhatItCannotSupply() {
        assertThat(Fixtures.failures(Suite.class, Map.of()).stream().map(Throwable::getMessage))
                .containsExactlyInAnyOrder(
                        "@FloatEdgeSource needs one to three leading float or double parameters, but found 0",
                        "@FloatEdgeSource excludes every class of value that it includes");
    }
}
