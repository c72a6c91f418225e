package dev.floatproof.junit.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;

/** Adds a report to another library's failure, keeping all that the failure carried. */
public final class Explainer {
    private static final int MAX_REPORTS = 10;
    private static final int MAX_NESTING = 5;
    private static final Pattern BITS_LINE = Pattern.compile("\n {1,40}+bits {0,40}+: 0x[0-9A-F]++  \\(");

    private Explainer() {}

    /** Returns the failure with its report: a copy with a longer message where its class allows, or else itself. */
    public static Throwable withReport(Throwable failure) {
        if (failure.getClass() != AssertionFailedError.class && failure.getClass() != AssertionError.class) {
            attachReport(failure);
            return failure;
        }
        return missingReport(failure)
                .<Throwable>map(report ->
                        copy(failure, failure.getMessage() == null ? report : failure.getMessage() + "\n" + report))
                .orElse(failure);
    }

    /** Adds the report as a suppressed note. */
    public static void attachReport(Throwable failure) {
        missingReport(failure).ifPresent(report -> failure.addSuppressed(new Note(report)));
    }

    /** Returns a failure's message and its report, whether or not that was added already. */
    public static String fullText(Throwable failure) {
        Stream<String> notes = Arrays.stream(failure.getSuppressed())
                .filter(Note.class::isInstance)
                .map(Throwable::getMessage);
        return Stream.of(Stream.ofNullable(failure.getMessage()), notes, missingReport(failure).stream())
                .flatMap(Function.identity())
                .collect(Collectors.joining("\n"));
    }

    /** Returns whether a text has one of Floatproof's reports on a number in it. */
    public static boolean hasReport(@Nullable String text) {
        return text != null && BITS_LINE.matcher(text).find();
    }

    private static Optional<String> missingReport(Throwable failure) {
        try {
            if (!(failure instanceof AssertionError)
                    || Arrays.stream(failure.getSuppressed()).anyMatch(Note.class::isInstance)) {
                return Optional.empty();
            }
            List<Finding> findings = new ArrayList<>();
            collect(failure, "", 0, findings);
            String reports = findings.stream()
                    .limit(MAX_REPORTS)
                    .map(finding -> "Floatproof: " + finding.text())
                    .collect(Collectors.joining("\n"));
            return findings.isEmpty()
                    ? Optional.empty()
                    : Optional.of(reports
                            + (findings.size() > MAX_REPORTS
                                    ? "\nFloatproof: only the first " + MAX_REPORTS + " are explained"
                                    : ""));
        } catch (RuntimeException | Error fault) {
            // The user's failure matters more than our report on it.
            return Optional.empty();
        }
    }

    private static void collect(Throwable failure, String number, int nesting, List<Finding> findings) {
        if (failure instanceof MultipleFailuresError group) {
            List<Throwable> children = group.getFailures();
            for (int i = 0; i < children.size() && nesting < MAX_NESTING && findings.size() <= MAX_REPORTS; i++) {
                collect(children.get(i), (number.isEmpty() ? "" : number + ".") + (i + 1), nesting + 1, findings);
            }
        } else if (failure instanceof AssertionError && !hasReport(failure.getMessage())) {
            read(failure)
                    .limit(MAX_REPORTS + 1)
                    .forEach(finding -> findings.add(
                            number.isEmpty()
                                    ? finding
                                    : finding.with("failure", "number " + number + " of the group")));
        }
    }

    private static Stream<Finding> read(Throwable failure) {
        String message = Objects.requireNonNullElse(failure.getMessage(), "").replace("\r\n", "\n");
        if (failure instanceof AssertionFailedError error) {
            return TypedReader.read(error, message).or(() -> AssertJReader.readEquality(error, message)).stream();
        }
        if (failure.getClass().getName().startsWith("com.google.common.truth.")) {
            return TruthReader.read(message).stream();
        }
        String thrower = Arrays.stream(failure.getStackTrace())
                .map(StackTraceElement::getClassName)
                .findFirst()
                .orElse("");
        return switch (thrower) {
            case "org.hamcrest.MatcherAssert" -> HamcrestReader.read(message).stream();
            case "org.junit.Assert", "org.junit.internal.ComparisonCriteria" -> JUnit4Reader.read(message).stream();
            default -> AssertJReader.read(message);
        };
    }

    private static AssertionError copy(Throwable failure, String message) {
        AssertionError copy;
        if (failure instanceof AssertionFailedError error) {
            copy = error.isExpectedDefined() && error.isActualDefined()
                    ? new AssertionFailedError(message, error.getExpected(), error.getActual(), error.getCause())
                    : new AssertionFailedError(message, error.getCause());
        } else {
            copy = new AssertionError(message, failure.getCause());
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
