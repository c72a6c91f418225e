package dev.floatproof.junit.read;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;
import org.opentest4j.TestAbortedException;

/** Adds a report to another library's failure, keeping all that the failure carried. */
public final class Explainer {
    /** Gradle's console shows a failure's message and its causes, and nothing that it suppressed. */
    private static final boolean IS_GRADLE = System.getProperty("org.gradle.test.worker") != null;

    /** Several hooks see each failure, and one that has no numbers is searched only once. */
    private static final Set<Throwable> UNEXPLAINED =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private Explainer() {}

    /** Returns the failure with its report: a copy with a longer message where its class allows, or else itself. */
    public static Throwable withReport(Throwable failure) {
        String report = missingReport(failure).orElse(null);
        if (report == null) {
            return failure;
        }
        String message = failure.getMessage() == null ? report : failure.getMessage() + "\n" + report;
        if (failure.getClass() == AssertionFailedError.class || failure.getClass() == AssertionError.class) {
            return copy(failure, message, failure.getCause());
        }
        if (IS_GRADLE && !(failure instanceof TestAbortedException)) {
            return copy(failure, message, failure);
        }
        failure.addSuppressed(new Note(report));
        return failure;
    }

    /** Adds the report to a failure that can no longer be replaced. */
    public static void attachReport(Throwable failure) {
        missingReport(failure).map(Note::new).ifPresent(note -> {
            failure.addSuppressed(note);
            if (IS_GRADLE) {
                try {
                    failure.initCause(note);
                } catch (IllegalStateException hasCause) {
                    // The note stays where Gradle's HTML and XML reports show it.
                }
            }
        });
    }

    /** Returns a failure's message and every report on it, whether or not they were added already. */
    public static String fullText(Throwable failure) {
        StringBuilder text = new StringBuilder(Objects.requireNonNullElse(failure.getMessage(), ""));
        Stream.concat(
                        Stream.of(failure.getSuppressed()),
                        Stream.iterate(failure.getCause(), Objects::nonNull, Throwable::getCause)
                                .limit(8))
                .map(Throwable::getMessage)
                .filter(message -> message != null && hasReport(message) && text.indexOf(message) < 0)
                .forEach(message -> text.append('\n').append(message));
        return text + missingReport(failure).map(report -> "\n" + report).orElse("");
    }

    /** Returns whether a text has one of Floatproof's reports in it. */
    public static boolean hasReport(@Nullable String text) {
        return FailureReader.hasReport(text);
    }

    private static Optional<String> missingReport(Throwable failure) {
        try {
            if (failure instanceof TestAbortedException
                    || UNEXPLAINED.contains(failure)
                    || Arrays.stream(failure.getSuppressed()).anyMatch(Note.class::isInstance)
                    || (!(failure instanceof MultipleFailuresError) && hasReport(failure.getMessage()))) {
                return Optional.empty();
            }
            List<Finding> findings = FailureReader.read(failure);
            if (findings.isEmpty()) {
                UNEXPLAINED.add(failure);
                return Optional.empty();
            }
            int most = FailureReader.MAX_FINDINGS;
            return Optional.of(findings.stream()
                            .limit(most)
                            .map(finding -> "Floatproof: " + finding.text())
                            .collect(Collectors.joining("\n"))
                    + (findings.size() > most ? "\nFloatproof: only the first " + most + " are explained" : ""));
        } catch (RuntimeException | Error fault) {
            // The user's failure matters more than our report on it.
            return Optional.empty();
        }
    }

    private static AssertionError copy(Throwable failure, String message, @Nullable Throwable cause) {
        AssertionError copy;
        if (failure instanceof AssertionFailedError error) {
            copy = error.isExpectedDefined() && error.isActualDefined()
                    ? new AssertionFailedError(message, error.getExpected(), error.getActual(), cause)
                    : new AssertionFailedError(message, cause);
        } else {
            copy = new AssertionError(message, cause);
        }
        copy.setStackTrace(failure.getStackTrace());
        Arrays.stream(failure.getSuppressed()).forEach(copy::addSuppressed);
        return copy;
    }

    /** A report that rides on a failure whose class cannot be copied. */
    private static final class Note extends Exception {
        private static final long serialVersionUID = 1;

        Note(String report) {
            super(report, null, false, false);
        }
    }
}
