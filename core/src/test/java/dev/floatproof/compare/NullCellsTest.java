package dev.floatproof.compare;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.internal.check.ValueChecks.allFinite;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class NullCellsTest {
    record Series(Object names, Object values) {}

    @Test
    void aNullBesideFloatsFailsInsideAFieldToo() {
        assertThat(headline(allFinite(), new Series("a", Arrays.asList(1.5, null))))
                .endsWith("null at values[1]");
        assertThat(headline(allFinite(), new Series("a", new Double[] {null, 1.5})))
                .endsWith("null at values[0]");
        assertThat(headline(allFinite(), List.of(new Series("a", new double[][] {{1.5}, null}))))
                .endsWith("null at [0].values[1]");
    }

    @Test
    void aNullInAnotherArrayOrAsAFieldPasses() {
        assertPasses(allFinite(), new Series(Arrays.asList("a", null), List.of(1.5, 2.5)));
        assertPasses(allFinite(), new Series(List.of(1.5, 2.5), Arrays.asList("a", null)));
        assertPasses(allFinite(), new Series(null, List.of(1.5)));
    }
}
