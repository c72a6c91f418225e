package dev.floatproof.benchmarks.bugs;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import org.jspecify.annotations.Nullable;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** One property, run by jqwik's own engine so that its edge cases take part as they do for users. */
final class Hunt {
    private static final List<String> PROPERTY_BY_ARITY = List.of("array", "one", "two", "three", "four");
    private static final AtomicReference<@Nullable Hunt> CURRENT = new AtomicReference<>();

    private final Contender contender;
    private final Predicate<double[]> holds;
    private final long seed;
    private final int maxTries;
    private int tries;
    private boolean found;

    private Hunt(Contender contender, Predicate<double[]> holds, long seed, int maxTries) {
        this.maxTries = maxTries;
        this.contender = contender;
        this.holds = holds;
        this.seed = seed;
    }

    /** Returns the try at which the property was broken, if it was. */
    static OptionalInt run(Contender contender, Quarry bug, long seed, int maxTries) {
        Hunt hunt = new Hunt(contender, bug.holds(), seed, maxTries);
        CURRENT.set(hunt);
        Method property = Arrays.stream(Properties.class.getDeclaredMethods())
                .filter(method -> method.getName().equals(PROPERTY_BY_ARITY.get(bug.arity())))
                .findFirst()
                .orElseThrow();
        LauncherFactory.create()
                .execute(LauncherDiscoveryRequestBuilder.request()
                        .selectors(selectMethod(Properties.class, property))
                        .filters(EngineFilter.includeEngines("jqwik"))
                        .configurationParameters(
                                Map.of("jqwik.reporting.usejunitplatform", "true", "jqwik.database", ""))
                        .build());
        if (!hunt.found && hunt.tries != maxTries) {
            throw new IllegalStateException(bug.name() + " stopped after " + hunt.tries + " tries with no verdict");
        }
        return hunt.found ? OptionalInt.of(hunt.tries) : OptionalInt.empty();
    }

    private static Hunt current() {
        return Objects.requireNonNull(CURRENT.get());
    }

    private boolean attempt(double... inputs) {
        found = !holds.test(inputs);
        tries++;
        return !found;
    }

    @AddLifecycleHook(value = Properties.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
    @PropertyDefaults(shrinking = ShrinkingMode.OFF, afterFailure = AfterFailureMode.RANDOM_SEED)
    static final class Properties implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property)
                throws Throwable {
            context.attributes().setSeed(Long.toString(new SplittableRandom(current().seed).nextLong()));
            context.attributes().setTries(current().maxTries);
            return property.execute();
        }

        @Provide
        Arbitrary<Double> numbers() {
            return current().contender.numbers();
        }

        @Provide
        Arbitrary<double[]> arrays() {
            return current().contender.arrays();
        }

        @Property
        boolean array(@ForAll("arrays") double[] values) {
            return current().attempt(values);
        }

        @Property
        boolean one(@ForAll("numbers") double a) {
            return current().attempt(a);
        }

        @Property
        boolean two(@ForAll("numbers") double a, @ForAll("numbers") double b) {
            return current().attempt(a, b);
        }

        @Property
        boolean three(@ForAll("numbers") double a, @ForAll("numbers") double b, @ForAll("numbers") double c) {
            return current().attempt(a, b, c);
        }

        @Property
        boolean four(
                @ForAll("numbers") double a,
                @ForAll("numbers") double b,
                @ForAll("numbers") double c,
                @ForAll("numbers") double d) {
            return current().attempt(a, b, c, d);
        }
    }
}
