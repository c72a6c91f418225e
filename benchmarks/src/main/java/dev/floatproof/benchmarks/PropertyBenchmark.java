package dev.floatproof.benchmarks;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import dev.floatproof.jqwik.AnyFloat;
import dev.floatproof.jqwik.Finite;
import java.util.concurrent.TimeUnit;
import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Size;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/** A whole jqwik property of up to 1,000 tries. The falsified ones include shrinking and the report. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 16, time = 1)
public class PropertyBenchmark extends Measured {
    @Param({"any", "anyPeer", "range", "rangePeer", "array", "arrayPeer", "falsified", "falsifiedPeer"})
    String property = "";

    private final Launcher launcher = LauncherFactory.create();

    static class Properties {
        @Property
        void any(@ForAll @AnyFloat double x) {}

        @Property
        void anyPeer(@ForAll double x) {}

        @Property
        void range(@ForAll @AnyFloat @DoubleRange(min = -1, max = 1) double x) {}

        @Property
        void rangePeer(@ForAll @DoubleRange(min = -1, max = 1) double x) {}

        @Property
        void array(@ForAll @AnyFloat @Size(100) double[] x) {}

        @Property
        void arrayPeer(@ForAll @Size(100) double[] x) {}

        @Property(afterFailure = AfterFailureMode.RANDOM_SEED)
        boolean falsified(@ForAll @Finite double x) {
            return x < 1234.5;
        }

        @Property(afterFailure = AfterFailureMode.RANDOM_SEED)
        boolean falsifiedPeer(@ForAll double x) {
            return x < 1234.5;
        }
    }

    @Benchmark
    public void run() {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        Class<?> parameter = property.startsWith("array") ? double[].class : double.class;
        launcher.execute(
                LauncherDiscoveryRequestBuilder.request()
                        .selectors(selectMethod(Properties.class, property, parameter))
                        .filters(EngineFilter.includeEngines("jqwik"))
                        .configurationParameter("jqwik.database", "")
                        .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                        .build(),
                listener);
        boolean passed = listener.getSummary().getTestsSucceededCount() == 1;
        if (passed == property.startsWith("falsified")) {
            throw new IllegalStateException(property + " did not end as meant");
        }
    }
}
