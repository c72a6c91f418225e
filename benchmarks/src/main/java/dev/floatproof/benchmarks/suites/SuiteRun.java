package dev.floatproof.benchmarks.suites;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * One run of real tests.
 *
 * @param failures the first failure of each method
 */
record SuiteRun(Map<String, Throwable> failures) implements TestExecutionListener {
    static SuiteRun of(Fault fault, Path jars, boolean withExtension) throws IOException {
        SuiteRun run = new SuiteRun(new TreeMap<>());
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (SuiteLoader loader = new SuiteLoader(urlsIn(jars), fault)) {
            Thread.currentThread().setContextClassLoader(loader);
            LauncherFactory.create()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(
                                            fault.tests().endsWith("Test")
                                                    ? DiscoverySelectors.selectClass(fault.tests())
                                                    : DiscoverySelectors.selectPackage(fault.tests()))
                                    .filters(
                                            ClassNameFilter.includeClassNamePatterns(".*Test"),
                                            EngineFilter.excludeEngines("jqwik"))
                                    .configurationParameter(
                                            "junit.jupiter.extensions.autodetection.enabled",
                                            String.valueOf(withExtension))
                                    .build(),
                            run);
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
        return run;
    }

    /** Returns a failure as a console shows it. */
    static String shown(Throwable failure) {
        return Stream.concat(Stream.of(failure), Stream.of(failure.getSuppressed()))
                .map(Throwable::toString)
                .collect(Collectors.joining("\n"));
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.FAILED
                && test.getSource().orElse(null) instanceof MethodSource method) {
            failures.putIfAbsent(
                    method.getClassName() + "." + method.getMethodName(),
                    result.getThrowable().orElseThrow());
        }
    }

    private static URL[] urlsIn(Path folder) throws IOException {
        List<URL> jars = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path jar : files.sorted().toList()) {
                jars.add(jar.toUri().toURL());
            }
        }
        return jars.toArray(URL[]::new);
    }
}
