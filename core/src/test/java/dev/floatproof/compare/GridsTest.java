package dev.floatproof.compare;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.internal.check.Checks.closeTo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.internal.mismatch.BulkMismatch;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Graphs whose nodes are all alike are the worst case of pairing. */
class GridsTest {
    static final class Cell {
        final Set<Cell> neighbours = new HashSet<>();
        double value;
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 14, 20, 60})
    @Timeout(60)
    @Tag("slow")
    void equalGridsPassOrAreRefusedAndNeverFail(int size) {
        try {
            assertPasses(closeTo(grid(size, cell -> 0)), grid(size, cell -> 0));
        } catch (IllegalArgumentException refusal) {
            assertThat(size).isGreaterThan(4);
            assertThat(refusal).hasMessageContaining("past the budget");
        }
        assertPasses(closeTo(grid(size, cell -> cell)), grid(size, cell -> cell));
    }

    @Test
    void oneChangedFloatInventsNoOtherDifference() {
        for (int changed = 0; changed < 16; changed++) {
            for (int slope = 0; slope < 2; slope++) {
                int at = changed;
                int step = slope;
                BulkMismatch mismatch = (BulkMismatch)
                        closeTo(grid(4, cell -> step * cell)).against(grid(4, cell -> cell == at ? 99 : step * cell));
                assertThat(mismatch.differences())
                        .allMatch(difference -> difference.expected().equals("a partner for every element"));
                assertThat(mismatch.numbers().orElseThrow().worst())
                        .allMatch(site -> site.pair().actual().doubleValue() == 99);
            }
        }
    }

    private static List<Cell> grid(int size, IntToDoubleFunction value) {
        List<Cell> cells = Stream.generate(Cell::new).limit((long) size * size).toList();
        for (int i = 0; i < cells.size(); i++) {
            cells.get(i).value = value.applyAsDouble(i);
            for (int other : new int[] {i % size == 0 ? -1 : i - 1, i - size}) {
                if (other >= 0) {
                    cells.get(i).neighbours.add(cells.get(other));
                    cells.get(other).neighbours.add(cells.get(i));
                }
            }
        }
        return cells;
    }
}
