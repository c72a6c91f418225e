package dev.floatproof.internal.report;

import dev.floatproof.internal.mismatch.Mismatch;
import java.util.Arrays;
import java.util.List;
import org.opentest4j.AssertionFailedError;

/** Makes the errors that assertions throw. */
public final class Failures {
    private static final List<String> LIBRARY_PACKAGES = List.of(
            "dev.floatproof.internal.report.",
            "dev.floatproof.assertj.",
            "dev.floatproof.junit.",
            "dev.floatproof.accuracy.",
            "org.assertj.core.");

    private Failures() {}

    /** Returns the error for a mismatch, its report after a prefix that may be empty. */
    public static AssertionFailedError of(Mismatch mismatch, String prefix) {
        return withMessage(mismatch, prefix + Reports.text(mismatch));
    }

    /** Returns the error for a mismatch with a message of the user's own. */
    public static AssertionFailedError withMessage(Mismatch mismatch, String message) {
        Sides sides = Sides.of(mismatch);
        return error(message, sides.expected(), sides.actual());
    }

    /** Returns an error whose stack starts at the user's line. */
    public static AssertionFailedError error(String message, Object expected, Object actual) {
        return fromUsersLine(new AssertionFailedError(message, expected, actual));
    }

    /** Returns an error for something that the user's code threw. */
    public static AssertionFailedError error(String message, Throwable cause) {
        return fromUsersLine(new AssertionFailedError(message, cause));
    }

    private static AssertionFailedError fromUsersLine(AssertionFailedError error) {
        StackTraceElement[] frames = error.getStackTrace();
        int first = 0;
        while (first < frames.length && isInLibrary(frames[first])) {
            first++;
        }
        error.setStackTrace(Arrays.copyOfRange(frames, first, frames.length));
        return error;
    }

    private static boolean isInLibrary(StackTraceElement frame) {
        for (String prefix : LIBRARY_PACKAGES) {
            if (frame.getClassName().startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
