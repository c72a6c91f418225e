package dev.floatproof.junit.run;

import dev.floatproof.internal.report.RecentReports;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** The run's report as the agent writes it: its audit, and the failures too where no listener of the extension runs. */
public final class AgentPage {
    /** Makes the audit. */
    public interface Audit {
        /** Returns it as HTML, if there is one. */
        Optional<String> make() throws IOException;
    }

    private final ReportFolder folder;

    /** Opens a folder. */
    public AgentPage(Path path) throws IOException {
        folder = ReportFolder.open(path);
        RecentReports.start();
    }

    /** Returns text that is safe in HTML, and in HTML inside Markdown. */
    public static String escaped(String text) {
        return Markup.htmlLine(text);
    }

    /** Forgets what earlier runs said of a test method. */
    public void noteRun(String test) throws IOException {
        folder.forgetEarlier(test, true);
    }

    /** Keeps the failure of one invocation of a test method. */
    public void noteFailure(String test, int invocation, String testClass, Throwable failure) throws IOException {
        folder.add(FailedTest.of(test + "/" + invocation, test, testClass, failure));
    }

    /** Writes the documents. The audit is made while no other JVM can write, and is HTML for the end of the page. */
    public void publish(Audit audit) throws IOException {
        folder.publish(audit);
    }
}
