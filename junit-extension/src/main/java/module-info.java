/** The JUnit Jupiter extension, plain assertions and edge-case arguments. */
module dev.floatproof.junit {
    requires transitive dev.floatproof.core;
    requires transitive org.junit.jupiter.api;
    requires static org.junit.jupiter.params;
    requires static org.junit.platform.launcher;

    exports dev.floatproof.junit;

    opens dev.floatproof.junit to
            org.junit.platform.commons;

    provides org.junit.jupiter.api.extension.Extension with
            dev.floatproof.junit.FloatReportsExtension;
    provides org.junit.platform.launcher.TestExecutionListener with
            dev.floatproof.junit.run.RunReportListener;
}
