package org.example;

import java.util.Arrays;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.runner.JUnitCore;
import org.testng.ITestListener;
import org.testng.ITestResult;
import org.testng.TestNG;

/** Runs one class or method under the runner that the first argument names, and prints what a console would. */
public final class Launch {
    private Launch() {}

    public static void main(String[] arguments) throws ClassNotFoundException {
        String name = "org.example." + arguments[1];
        switch (arguments[0]) {
            case "junit4" ->
                JUnitCore.runClasses(Class.forName(name))
                        .getFailures()
                        .forEach(failure -> print(failure.getDescription().getMethodName(), failure.getException()));
            case "testng" -> underTestNg(Class.forName(name));
            default -> onPlatform(name);
        }
    }

    private static void onPlatform(String name) {
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(
                                        name.contains("#")
                                                ? DiscoverySelectors.selectMethod(name)
                                                : DiscoverySelectors.selectClass(name))
                                .filters(EngineFilter.includeEngines("junit-jupiter", "junit-vintage"))
                                .build(),
                        new TestExecutionListener() {
                            @Override
                            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                                if (test.getSource().orElse(null) instanceof MethodSource method) {
                                    result.getThrowable().ifPresent(failure -> print(method.getMethodName(), failure));
                                }
                            }
                        });
    }

    private static void underTestNg(Class<?> type) {
        TestNG testNg = new TestNG(false);
        testNg.setVerbose(0);
        testNg.setTestClasses(new Class<?>[] {type});
        testNg.addListener(new ITestListener() {
            @Override
            public void onTestFailure(ITestResult result) {
                print(result.getName(), result.getThrowable());
            }
        });
        testNg.run();
    }

    private static void print(String method, Throwable failure) {
        System.out.println("=== " + method + "\n" + failure.getClass().getName() + "\n" + failure.getMessage() + "\n"
                + Arrays.toString(failure.getSuppressed()) + "\n===");
    }
}
