package dev.floatproof.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import org.junit.jupiter.api.RepeatedTest;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/** The cost of one test in a run of a thousand, with and without the extension. */
@Warmup(iterations = 16, time = 1)
@OperationsPerInvocation(1000)
public class ExtensionBenchmark extends Measured {
    @Param({"false", "true"})
    String extension = "";

    @Param({"passing", "failing"})
    String tests = "";

    private final Launcher launcher = LauncherFactory.create();

    static class Suite {
        @RepeatedTest(1000)
        void passing() {
            assertEquals(0.5, 0.25 + 0.25);
        }

        @RepeatedTest(1000)
        void failing() {
            assertEquals(0.3, 0.1 + 0.2);
        }
    }

    @Benchmark
    public void run() {
        launcher.execute(LauncherDiscoveryRequestBuilder.request()
                .selectors(selectMethod(Suite.class, tests))
                .filters(EngineFilter.includeEngines("junit-jupiter"))
                .configurationParameter("junit.jupiter.extensions.autodetection.enabled", extension)
                .build());
    }
}
