package dev.floatproof.junit.run;

import dev.floatproof.internal.report.RecentReports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Writes the run's report when {@code floatproof.report.dir} names a folder, and otherwise does nothing. */
public final class RunReportListener implements TestExecutionListener {
    private static final String FOLDER_PARAMETER = "floatproof.report.dir";
    private static final Set<String> WARNED = ConcurrentHashMap.newKeySet();

    private volatile @Nullable Run run;

    private record Run(TestPlan plan, String setting, ReportFolder folder) {}

    private interface Step {
        void take() throws IOException;
    }

    /** For the service loader. */
    public RunReportListener() {}

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        run = null;
        plan.getConfigurationParameters()
                .get(FOLDER_PARAMETER)
                .map(String::strip)
                .filter(setting -> !setting.isEmpty())
                .ifPresent(setting -> attempt(setting, () -> {
                    run = new Run(plan, setting, ReportFolder.open(Path.of(setting)));
                    RecentReports.start();
                }));
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        Run current = run;
        if (current != null) {
            attempt(current.setting, () -> current.folder.forgetEarlier(test.getUniqueId(), true));
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        Run current = run;
        if (current == null) {
            return;
        }
        attempt(current.setting, () -> {
            String id = test.getUniqueId();
            Optional<MethodSource> method =
                    test.getSource().filter(MethodSource.class::isInstance).map(MethodSource.class::cast);
            // A method runs all its invocations, whose number may have changed; a class may run only some of its tests.
            current.folder.forgetEarlier(
                    id, method.isPresent() || result.getStatus() != TestExecutionResult.Status.SUCCESSFUL);
            if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
                current.folder.notePass(id);
            } else if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                Throwable failure = result.getThrowable().orElseGet(AssertionError::new);
                current.folder.add(FailedTest.of(
                        id,
                        name(current.plan, test),
                        method.map(MethodSource::getClassName).orElse(""),
                        failure));
            }
        });
    }

    @Override
    public void testPlanExecutionFinished(TestPlan plan) {
        Run current = run;
        if (current != null) {
            attempt(current.setting, current.folder::publish);
        }
    }

    private static String name(TestPlan plan, TestIdentifier test) {
        // The root is the engine.
        return plan.getParent(test)
                        .filter(parent -> parent.getParentId().isPresent())
                        .map(parent -> name(plan, parent) + " > ")
                        .orElse("")
                + test.getDisplayName();
    }

    private static void attempt(String setting, Step step) {
        try {
            step.take();
        } catch (IOException | RuntimeException fault) {
            if (WARNED.add(setting)) {
                System.err.println("WARNING: Floatproof cannot write its report to " + setting + " (" + fault
                        + "); no test is affected");
            }
        }
    }
}
