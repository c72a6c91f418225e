package dev.floatproof.junit.run;

import dev.floatproof.internal.report.RecentReports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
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
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        Run current = run;
        if (current == null) {
            return;
        }
        attempt(current.setting, () -> {
            String identity = test.getUniqueId() + "\n" + test.getDisplayName();
            current.folder.forgetEarlier(identity);
            if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                Optional<FailedTest> failure =
                        result.getThrowable().flatMap(thrown -> FailedTest.of(name(current.plan, test), thrown));
                if (failure.isPresent()) {
                    current.folder.add(identity, failure.get());
                }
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
