package dev.floatproof.internal.check;

import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Mismatch;
import org.jspecify.annotations.Nullable;

/** What one kind of check asks of an actual value. */
interface Requirement {
    /** Returns what a passing value is, such as {@code negative zero}. */
    String goal();

    /** Returns why the value fails, or null. Each option is applied or refused. */
    @Nullable
    Mismatch judge(Object actual, Options options);

    /** Returns the mismatch for an actual of a kind that this check does not take. */
    default Mismatch wrong(@Nullable Object actual) {
        String kind = Excerpts.kindOf(actual);
        return new Mismatch.WrongActual(
                goal(),
                actual instanceof Number ? Excerpts.of(actual) + " (" + kind + ", not a float or a double)" : kind);
    }
}
