package dev.floatproof.junit.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;

/** Finds the numbers in a failure, in the members of a group, and in causes and suppressed errors. */
final class FailureReader {
    static final int MAX_FINDINGS = 10;
    static final int MAX_MESSAGE_LENGTH = 100_000;

    private static final int MAX_NESTING = 8;

    /** No further failure is read after this long. */
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(60);

    private static final Pattern BITS_LINE =
            Pattern.compile("\n {1,40}+bits {0,40}+: 0x[0-9A-F]++  \\(|\n {1,40}+passes with: ");

    private final List<Finding> findings = new ArrayList<>();
    private final Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<String> messages = new HashSet<>();
    private long spent;
    private boolean isFirst = true;

    private FailureReader() {}

    /** Returns up to one more than {@link #MAX_FINDINGS}, so that the caller can tell that there are more. */
    static List<Finding> read(Throwable failure) {
        FailureReader reader = new FailureReader();
        reader.collect(failure, "", "", 0);
        return reader.findings.stream().limit(MAX_FINDINGS + 1).toList();
    }

    /** Reads one failure, without its causes or members. */
    static List<Finding> readOwn(Throwable failure) {
        return new FailureReader().readOne(failure, Objects.requireNonNullElse(failure.getMessage(), ""));
    }

    static boolean hasReport(@Nullable String text) {
        return text != null && BITS_LINE.matcher(text).find();
    }

    private void collect(@Nullable Throwable failure, String number, String origin, int nesting) {
        if (failure == null
                || nesting > MAX_NESTING
                || findings.size() > MAX_FINDINGS
                || spent > PATIENCE_NANOS
                || !seen.add(failure)) {
            return;
        }
        if (failure instanceof MultipleFailuresError group) {
            List<Throwable> children = group.getFailures();
            for (int i = 0; i < children.size(); i++) {
                String own = (number.isEmpty() ? "" : number + ".") + (i + 1);
                collect(children.get(i), own, "number " + own + " of the group", nesting + 1);
            }
        } else {
            // A wrapper often repeats its cause's message. The one that may know more is read first, and only once.
            boolean causeHasValues = failure.getCause() instanceof AssertionFailedError;
            Runnable readCause =
                    () -> collect(failure.getCause(), number, origin.isEmpty() ? "the cause" : origin, nesting + 1);
            if (causeHasValues) {
                readCause.run();
            }
            String message = Objects.requireNonNullElse(failure.getMessage(), "");
            boolean repeats = causeHasValues
                    ? message.contains(String.valueOf(
                            Objects.requireNonNull(failure.getCause()).getMessage()))
                    : origin.equals("the cause") && messages.stream().anyMatch(outer -> outer.contains(message));
            if (failure instanceof AssertionError && !repeats) {
                readOne(failure, message)
                        .forEach(finding -> findings.add(origin.isEmpty() ? finding : finding.with("failure", origin)));
            }
            readCause.run();
        }
        for (Throwable suppressed : failure.getSuppressed()) {
            collect(suppressed, number, "a suppressed one", nesting + 1);
        }
    }

    private List<Finding> readOne(Throwable failure, String given) {
        if (hasReport(given)) {
            return List.of();
        }
        long start = System.nanoTime();
        String message = given.replace("\r\n", "\n");
        List<Finding> found = TypedReader.read(failure, message);
        if (found == null) {
            found = message.length() > MAX_MESSAGE_LENGTH ? List.of() : MessageReader.read(message);
        }
        if (!found.isEmpty()) {
            messages.add(given);
        }
        // The first success pays for loading the classes.
        spent += isFirst && !found.isEmpty() ? 0 : System.nanoTime() - start;
        isFirst &= found.isEmpty();
        return found;
    }
}
