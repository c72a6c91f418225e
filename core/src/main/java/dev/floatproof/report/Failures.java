package dev.floatproof.report;

import dev.floatproof.compare.exact.Scalars;
import dev.floatproof.compare.mismatch.BulkMismatch;
import dev.floatproof.compare.mismatch.Mismatch;
import dev.floatproof.compare.mismatch.ScalarMismatch;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.ValueWrapper;

/** Makes the errors that assertions throw. */
public final class Failures {
    private static final List<String> LIBRARY_PACKAGES = List.of(
            "dev.floatproof.report.",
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
        Optional<ScalarMismatch> pair = Reports.leadingPair(mismatch);
        if (pair.isPresent()) {
            return error(message, wrap(pair.get().expected()), wrap(pair.get().actual()));
        }
        if (mismatch instanceof BulkMismatch bulk) {
            return error(
                    message,
                    bulk.differences().get(0).expected(),
                    bulk.differences().get(0).actual());
        }
        if (mismatch instanceof Mismatch.MissingTrait trait) {
            return error(message, trait.goal(), wrap(trait.actual()));
        }
        if (mismatch instanceof Mismatch.Offenders offenders) {
            return error(message, "none " + offenders.fault(), offenders.count() + " " + offenders.fault());
        }
        Mismatch.WrongActual wrong = (Mismatch.WrongActual) mismatch;
        return error(message, wrong.goal(), wrong.found());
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
        error.setStackTrace(Arrays.stream(error.getStackTrace())
                .dropWhile(frame -> LIBRARY_PACKAGES.stream().anyMatch(frame.getClassName()::startsWith))
                .toArray(StackTraceElement[]::new));
        return error;
    }

    /** A NaN's text has its bits, or an IDE would show two NaNs as no difference. */
    private static ValueWrapper wrap(FloatValue value) {
        return ValueWrapper.create(
                Scalars.box(value),
                value.isNaN()
                        ? "NaN " + value.toBitsString()
                        : value.format() == FloatFormat.BINARY32 ? value.toString() : Values.text(value));
    }
}
