package org.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Assertions that expect the same value, with errors of different sizes. */
class TwinCases {
    private static final boolean MORE = Boolean.getBoolean("more");

    static IntStream steps() {
        return MORE ? IntStream.of(1, 100, 10_000) : IntStream.of(100, 10_000);
    }

    @Test
    void twoLines() {
        if (MORE) {
            assertEquals(1, integral(1), 0.5);
        }
        assertEquals(1, integral(100), 0.5);
        assertEquals(1, integral(10_000), 0.5);
    }

    @ParameterizedTest
    @MethodSource
    void steps(int count) {
        assertEquals(1, integral(count), 0.5);
    }

    record Grid(List<Integer> steps) {}

    static Stream<Grid> grids() {
        return steps().mapToObj(count -> new Grid(List.of(count)));
    }

    @ParameterizedTest
    @MethodSource
    void grids(Grid grid, @TempDir Path folderThatDiffersEachRun) {
        assertEquals(1, integral(grid.steps().get(0)), 0.5);
    }

    private static double integral(int steps) {
        return 1 + (steps == 10_000 ? Double.parseDouble(System.getProperty("fine", "1e-9")) : 0.1 / steps / steps);
    }
}
