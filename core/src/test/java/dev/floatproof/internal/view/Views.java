package dev.floatproof.internal.view;

import static dev.floatproof.Outcomes.assertPasses;
import static dev.floatproof.Outcomes.headline;
import static dev.floatproof.compare.Tolerance.relative;
import static dev.floatproof.internal.check.Checks.closeTo;
import static dev.floatproof.internal.check.ValueChecks.allFinite;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.DoubleFunction;

/** What every built-in view must do. */
final class Views {
    private Views() {}

    /** Checks an object that holds a given number at a path, where the plain one holds 0.3. */
    static void assertReadAs(Object plain, String path, DoubleFunction<Object> make) {
        Object near = make.apply(0.1 + 0.2);
        assertPasses(closeTo(plain), near);
        assertPasses(closeTo(near, relative(1e-6)), plain);
        assertPasses(closeTo(make.apply(0.3)), near);
        assertPasses(allFinite(), near);
        assertThat(headline(closeTo(plain), make.apply(0.5)))
                .startsWith("1 of ")
                .contains("at " + path);
        assertThat(headline(closeTo(make.apply(0.3)), make.apply(0.5)))
                .startsWith("1 of ")
                .contains("at " + path);
        Object withNaN = make.apply(Double.NaN);
        assertThat(closeTo(withNaN).against(withNaN)).isNotNull();
        assertThat(headline(allFinite(), withNaN)).contains("first at " + path);
    }
}
