package dev.floatproof.internal.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Run;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GatheredPairsTest {
    private static final Criterion EXACT = new Criterion.Within(Tolerance.ulps(0));

    @Test
    void onlyThePairsAtOnePathAreGatheredWithAZeroForSparseCells() {
        Place xs = Place.ROOT.field("xs", null);
        Run actual = Run.sparse(Numbers.of(new float[] {1, 2}), new long[] {0, 1}, 3);
        Run expected = Run.sparse(Numbers.of(new float[] {3, 4}), new long[] {0, 1}, 3);
        GatheredPairs gathered = new GatheredPairs(xs.index(0));
        gathered.accept(actual, expected, 0, 2, xs);
        gathered.accept(actual, expected, 0, 2, Place.ROOT.field("ys", null));
        gathered.accept(actual, expected, 1, 1, xs);
        gathered.accept(5f, 6f, xs.index(7));

        List<List<Double>> pairs = new ArrayList<>();
        gathered.toPairs(EXACT).everywhere((first, second) -> pairs.add(List.of(first, second)));
        assertThat(pairs)
                .containsExactlyInAnyOrder(List.of(1.0, 3.0), List.of(2.0, 4.0), List.of(0.0, 0.0), List.of(5.0, 6.0));
    }
}
