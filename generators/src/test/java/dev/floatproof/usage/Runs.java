package dev.floatproof.usage;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

/** Runs one property of a fixture through the real engine. */
record Runs(Optional<Throwable> failure, String report) {
    static Runs of(Class<?> fixture, String property) {
        Method method = Arrays.stream(fixture.getDeclaredMethods())
                .filter(candidate -> candidate.getName().equals(property))
                .findFirst()
                .orElseThrow();
        Events events = EngineTestKit.engine("jqwik")
                .enableImplicitConfigurationParameters(true)
                .selectors(selectMethod(fixture, method))
                .execute()
                .testEvents();
        events.assertStatistics(statistics -> statistics.started(1));
        return new Runs(
                events.failed().stream()
                        .findFirst()
                        .flatMap(event -> event.getRequiredPayload(TestExecutionResult.class)
                                .getThrowable()),
                events.reportingEntryPublished()
                        .map(event -> event.getRequiredPayload(ReportEntry.class)
                                .getKeyValuePairs()
                                .toString())
                        .collect(Collectors.joining()));
    }
}
