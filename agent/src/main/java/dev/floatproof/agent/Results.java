package dev.floatproof.agent;

import dev.floatproof.junit.run.AgentPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hands each finished test to the audit, the baseline and the page, and writes them when the JVM ends. */
final class Results {
    private static final Settings SETTINGS = Settings.CURRENT;
    private static final Audit AUDIT = new Audit();
    private static final Map<String, Integer> FAILURES = new ConcurrentHashMap<>();
    private static final Set<Throwable> NOTED =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private static @Nullable Baseline baseline;
    private static @Nullable AgentPage page;
    private static @Nullable String fault = SETTINGS.fault();
    private static volatile boolean hasListener;

    static {
        try {
            baseline = SETTINGS.baseline() == null || fault != null
                    ? null
                    : new Baseline(Path.of(SETTINGS.baseline()), SETTINGS.updatesBaseline());
        } catch (IOException | IllegalArgumentException unusable) {
            fault = unusable.getMessage();
        }
        onPage(() -> page = SETTINGS.reportFolder() == null ? null : new AgentPage(Path.of(SETTINGS.reportFolder())));
        if (SETTINGS.watchesPasses()) {
            Runtime.getRuntime().addShutdownHook(new Thread(Results::write, "floatproof-agent"));
        }
    }

    private interface Work {
        void run() throws IOException;
    }

    private Results() {}

    /** A check that was asked for and cannot be made must not look like a pass. */
    static void requireUsable() {
        if (fault != null) {
            throw new IllegalStateException("Floatproof: " + fault);
        }
    }

    static void leaveFailuresToListener() {
        hasListener = true;
    }

    static void finish(TestRun test, boolean returned) {
        if (test.isFinished) {
            return;
        }
        test.isFinished = true;
        AgentPage open = page;
        if (open != null) {
            AUDIT.add(test);
            onPage(() -> open.noteRun(test.name()));
        }
        if (baseline != null) {
            baseline.take(test, returned);
        }
    }

    static void noteFailure(@Nullable TestRun test, Throwable failure) {
        AgentPage open = page;
        if (open != null && !hasListener && NOTED.add(failure)) {
            // The last test on this thread, unless the failure came before any test's code.
            boolean isIts = test != null
                    && Stream.of(failure.getStackTrace())
                            .anyMatch(frame -> frame.getMethodName().equals(test.method));
            String name = test != null && isIts ? test.name() : "outside a test method";
            onPage(() -> open.noteFailure(
                    name, FAILURES.merge(name, 1, Integer::sum), test != null && isIts ? test.testClass : "", failure));
        }
    }

    private static void write() {
        if (baseline != null) {
            try {
                Agent.say("Floatproof: " + baseline.finish());
            } catch (IOException | IllegalArgumentException unwritable) {
                Agent.say("ERROR: Floatproof cannot write its baseline: " + unwritable);
            }
        }
        AgentPage open = page;
        if (open != null) {
            onPage(() -> open.publish(() -> Optional.of(
                    AuditDocuments.write(Path.of(Objects.requireNonNull(SETTINGS.reportFolder())), AUDIT))));
        }
    }

    private static void onPage(Work work) {
        try {
            work.run();
        } catch (IOException | RuntimeException unwritable) {
            Agent.warn(
                    "page",
                    "cannot write its report to " + SETTINGS.reportFolder() + " (" + unwritable
                            + "); no test is affected");
        }
    }
}
