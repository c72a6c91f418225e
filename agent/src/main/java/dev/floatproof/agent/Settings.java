package dev.floatproof.agent;

import org.jspecify.annotations.Nullable;

/**
 * What the system properties ask for.
 *
 * @param fault what is wrong with them, if anything; every test then fails with it
 */
record Settings(
        @Nullable String reportFolder,
        @Nullable String baseline,
        boolean updatesBaseline,
        boolean tracesNaN,
        @Nullable String fault) {
    /** Read when the first test code loads, since Surefire sets its properties after an agent has started. */
    static final Settings CURRENT = read();

    /** Returns whether the assertions that pass matter. */
    boolean watchesPasses() {
        return reportFolder != null || baseline != null;
    }

    private static Settings read() {
        String baseline = property("floatproof.baseline");
        String update = property("floatproof.baseline.update");
        String trace = property(Transformer.TRACE);
        boolean updates = "true".equalsIgnoreCase(update);
        String fault = null;
        if (trace != null && !trace.equalsIgnoreCase("nan")) {
            fault = "floatproof.trace can only be nan, but is " + trace;
        } else if (update != null && !updates && !update.equalsIgnoreCase("false")) {
            fault = "floatproof.baseline.update must be true or false, but is " + update;
        } else if (updates && baseline == null) {
            fault = "floatproof.baseline.update needs floatproof.baseline to name the file";
        }
        return new Settings(property("floatproof.report.dir"), baseline, updates, "nan".equalsIgnoreCase(trace), fault);
    }

    private static @Nullable String property(String name) {
        String value = System.getProperty(name, "").strip();
        return value.isEmpty() ? null : value;
    }
}
