package dev.floatproof.compare;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.Outcomes.facts;
import static dev.floatproof.Outcomes.failure;
import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.compare.PathRules.paths;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.compare.Tolerance.ulps;
import static dev.floatproof.internal.check.Checks.closeInAnyOrderTo;
import static dev.floatproof.internal.check.Checks.closeTo;
import static dev.floatproof.internal.check.ValueChecks.allFinite;
import static org.assertj.core.api.Assertions.assertThat;

import dev.floatproof.internal.check.Check;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A collection is its elements and every field that a user's class declares, whatever its name, type or looks. */
@SuppressWarnings({"unused", "serial"}) // the comparison reads the fields
class OwnCollectionsTest {
    record Unit(double factor, Unit base) {}

    static final class Histogram extends AbstractMap<String, Double> {
        int length;
        int start;
        transient int size;
        double[] edges = {0, 1};
        Unit unit = new Unit(1, null);

        @Override
        public Set<Entry<String, Double>> entrySet() {
            return Map.of("a", 1.0).entrySet();
        }
    }

    static final class Keys extends AbstractSet<String> {
        final Map<String, Double> weights;

        Keys(double weight) {
            weights = Map.of("a", weight);
        }

        @Override
        public Iterator<String> iterator() {
            return weights.keySet().iterator();
        }

        @Override
        public int size() {
            return weights.size();
        }
    }

    /** Shows every {@code stride}th slot, up to its size. */
    static final class Strided extends AbstractList<Double> {
        final double[] v;
        final int size;
        final int stride;

        Strided(int size, int stride, double... v) {
            this.size = size;
            this.stride = stride;
            this.v = v;
        }

        @Override
        public Double get(int index) {
            return v[stride * (index + 1) - 1];
        }

        @Override
        public int size() {
            return size;
        }
    }

    static final class NoFields extends ArrayList<Double> {}

    @Test
    void noFieldIsTakenForBookkeeping() {
        Map<String, Consumer<Histogram>> changes = Map.of(
                "length", map -> map.length = 1000,
                "start", map -> map.start = 2020,
                "size", map -> map.size = 1,
                "edges[1]", map -> map.edges[1] = 99,
                "unit.factor", map -> map.unit = new Unit(1000, null));
        assertPasses(closeTo(new Histogram()), new Histogram());
        changes.forEach((path, change) -> {
            Histogram changed = new Histogram();
            change.accept(changed);
            assertThat(headline(closeTo(new Histogram()), changed)).contains("at " + path);
        });
    }

    @Test
    void storageThatShowsOnlyInPartIsCompared() {
        assertThat(headline(closeTo(new Keys(0.1)), new Keys(0.9))).contains("at weights[\"a\"]");
        assertThat(headline(closeTo(new Strided(2, 2, 0, 1, 0, 2)), new Strided(2, 2, 7, 1, 8, 2)))
                .contains("at v[2]");
        assertThat(headline(
                        closeTo(new Strided(1, 1, 1.0), relative(0.01)).under(paths().withToleranceAt("v", ulps(0))),
                        new Strided(1, 1, 1.0001)))
                .contains("at v[0]");
        assertThat(headline(allFinite(), new Strided(1, 1, 1, Double.NaN))).contains("at v[1]");
    }

    @Test
    void spareCapacityFailsAndTheReportNamesTheViewThatSettlesIt() {
        Strided roomy = new Strided(2, 1, 1, 2, 0, 0);
        for (Object expected : List.of(new Strided(2, 1, 1, 2), new Strided(2, 1, 1, 2, 9, 9), List.of(1.0, 2.0))) {
            for (Check check : List.of(closeTo(expected), closeInAnyOrderTo(expected, ulps(0)))) {
                assertThat(facts(failure(check, roomy), "passes with"))
                        .containsExactly(".viewing(Strided.class, List::copyOf), if what differs does not matter");
                assertPasses(check.under(paths().viewing(Strided.class, List::copyOf)), roomy);
            }
        }
        assertThat(facts(failure(closeTo(List.of(1.0, 3.0)), roomy), "passes with"))
                .isEmpty();
    }

    @Test
    void aClassThatDeclaresNoFieldIsItsElements() {
        assertPasses(closeTo(List.of()), new NoFields());
        assertPasses(closeTo(List.of(1.0)), firstOf(new double[] {1, 2}));
        assertThat(headline(closeTo(firstOf(new double[] {1, 3})), firstOf(new double[] {1, 2})))
                .contains("val$captured[1]");
    }

    private static List<Double> firstOf(double[] captured) {
        return new AbstractList<>() {
            @Override
            public Double get(int index) {
                return captured[index];
            }

            @Override
            public int size() {
                return 1;
            }
        };
    }
}
