package dev.floatproof.hamcrest;

import dev.floatproof.compare.PathRules;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.report.Reports;
import org.hamcrest.BaseMatcher;
import org.hamcrest.Description;
import org.jspecify.annotations.Nullable;

/**
 * A matcher whose mismatch description is Floatproof's full report.
 *
 * @param <T> what it takes; anything else is a mismatch
 */
@SuppressWarnings("exports") // Hamcrest is optional, so it cannot be a transitive requirement
public final class FloatMatcher<T> extends BaseMatcher<T> {
    private final Check check;

    FloatMatcher(Check check) {
        this.check = check;
    }

    /**
     * Returns this matcher for values of a narrower format: bit patterns in a {@code short}, a {@code byte} or their
     * arrays, or floats and doubles that the format holds exactly.
     */
    public FloatMatcher<T> inFormat(FloatFormat format) {
        return new FloatMatcher<>(check.inFormat(format));
    }

    /** Returns this matcher with path rules and views, on top of any that it has. */
    public FloatMatcher<T> under(PathRules paths) {
        return new FloatMatcher<>(check.under(paths));
    }

    @Override
    public boolean matches(@Nullable Object actual) {
        return check.against(actual) == null;
    }

    @Override
    public void describeTo(Description description) {
        description.appendText(check.goal());
    }

    @Override
    public void describeMismatch(@Nullable Object actual, Description description) {
        Mismatch mismatch = check.against(actual);
        if (mismatch == null) {
            // Hamcrest's not(...) and is(...) may ask about a value that matches.
            super.describeMismatch(actual, description);
        } else {
            description.appendText(Reports.text(mismatch));
        }
    }
}
