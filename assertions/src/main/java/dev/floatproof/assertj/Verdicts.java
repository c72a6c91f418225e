package dev.floatproof.assertj;

import dev.floatproof.compare.check.Check;
import dev.floatproof.compare.mismatch.Mismatch;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.report.Failures;
import org.assertj.core.api.WritableAssertionInfo;
import org.jspecify.annotations.Nullable;

/** Turns a failed check into an error, under AssertJ's description and overriding message. */
final class Verdicts {
    private Verdicts() {}

    static void verify(WritableAssertionInfo info, @Nullable Object actual, @Nullable FloatFormat format, Check check) {
        Mismatch mismatch = (format == null ? check : check.inFormat(format)).against(actual);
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
