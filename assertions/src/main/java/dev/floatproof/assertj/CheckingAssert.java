package dev.floatproof.assertj;

import dev.floatproof.compare.check.Check;

/**
 * What every Floatproof assertion object can do: run a check on its actual value.
 *
 * @param <SELF> the type that fluent methods return
 */
public interface CheckingAssert<SELF> {
    /** Runs a check. This is the hook behind the other methods, and not for users. */
    @SuppressWarnings("exports")
    SELF passes(Check check);
}
