package dev.floatproof.examples;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs {@link FailingExamples} through the JUnit launcher and prints their reports. */
public final class Demo implements TestExecutionListener {
    private final Map<String, String> reports = new TreeMap<>();

    private Demo() {}

    static void main(String[] arguments) throws IOException {
        if (arguments.length > 0) {
            runLegacy();
            return;
        }
        Path folder = Path.of("target", "floatproof").toAbsolutePath();
        System.out.println("These tests fail on purpose.");
        run(Map.of("floatproof.report.dir", folder.toString()))
                .forEach((test, report) -> System.out.println("\n--- " + test + "\n" + report));
        System.out.println("\n--- legacy, under the agent\n"
                + underAgent().orElse("The agent is not built yet: run the demo with package in place of test."));
        System.out.println("\nThe same as a page: " + folder.resolve("index.html"));
    }

    /** Returns the report of {@link LegacyExamples} from a JVM with the agent, once that is built. */
    static Optional<String> underAgent() throws IOException {
        Path agent = Path.of(System.getProperty("agent.jar", "absent"));
        if (!Files.exists(agent)) {
            return Optional.empty();
        }
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-javaagent:" + agent,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Demo.class.getName(),
                        "legacy")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return Optional.of(new String(jvm.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
    }

    private static void runLegacy() {
        System.out.print(run(LegacyExamples.class, Map.of()).get("legacy"));
    }

    /** Returns each test's report by the name of its method. */
    static Map<String, String> run(Map<String, String> configuration) {
        return run(FailingExamples.class, configuration);
    }

    private static Map<String, String> run(Class<?> tests, Map<String, String> configuration) {
        Demo demo = new Demo();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectClass(tests))
                                .configurationParameters(configuration)
                                .configurationParameters(Map.of(
                                        "jqwik.reporting.usejunitplatform",
                                        "true",
                                        "jqwik.failures.after.default",
                                        "RANDOM_SEED"))
                                .build(),
                        demo);
        return demo.reports;
    }

    /** jqwik publishes its samples apart from the failure. */
    @Override
    public void reportingEntryPublished(TestIdentifier test, ReportEntry entry) {
        String text = String.join("", entry.getKeyValuePairs().values()).replace("\r", "");
        reports.put(
                nameOf(test),
                text.substring(text.indexOf("Shrunk Sample"), text.indexOf("Original Sample"))
                        .strip()
                        .replaceAll("(?m) +$", ""));
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (test.isTest()) {
            reports.putIfAbsent(
                    nameOf(test),
                    result.getThrowable().map(Throwable::getMessage).orElse("passed, though it was meant to fail"));
        }
    }

    private static String nameOf(TestIdentifier test) {
        return ((MethodSource) test.getSource().orElseThrow()).getMethodName();
    }
}
