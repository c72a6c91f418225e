package dev.floatproof.assertj;

import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.report.Failures;
import org.assertj.core.api.WritableAssertionInfo;
import org.jspecify.annotations.Nullable;

/** Turns a failed check into an error, under AssertJ's description and overriding message. */
final class CheckRunner {
    private CheckRunner() {}

    static void verify(WritableAssertionInfo info, @Nullable Object actual, Check check) {
        Mismatch mismatch = check.against(actual);
        if (mismatch != null) {
            throw failure(info, mismatch);
        }
    }

    private static AssertionError failure(WritableAssertionInfo info, Mismatch mismatch) {
        String description = info.descriptionText();
        String prefix = description == null || description.isEmpty() ? "" : "[" + description + "] ";
        String override = info.overridingErrorMessage();
        return override == null || override.isEmpty()
                ? Failures.of(mismatch, prefix)
                : Failures.withMessage(mismatch, prefix + override);
    }
}
