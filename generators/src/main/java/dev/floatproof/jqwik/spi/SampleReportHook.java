package dev.floatproof.jqwik.spi;

import dev.floatproof.internal.report.Fact;
import dev.floatproof.internal.report.Report;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.lifecycle.AroundTryHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import net.jqwik.api.lifecycle.TryLifecycleContext;

/** Adds each floating-point argument's bits, exact decimal and Java literal to a falsified sample. */
public final class SampleReportHook implements AroundTryHook {
    /** For the service loader. */
    public SampleReportHook() {}

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public TryExecutionResult aroundTry(TryLifecycleContext context, TryExecutor aTry, List<Object> arguments) {
        // Taken first, since a property may sort or overwrite what it is given.
        List<ArgumentNumbers> snapshots =
                arguments.stream().map(ArgumentNumbers::of).toList();
        TryExecutionResult result = aTry.execute(arguments);
        if (!result.isFalsified()) {
            return result;
        }
        Parameter[] parameters = context.targetMethod().getParameters();
        List<Fact> facts = IntStream.range(0, Math.min(parameters.length, snapshots.size()))
                .boxed()
                .flatMap(i -> snapshots.get(i).facts(parameters[i].getName()))
                .toList();
        return facts.isEmpty()
                ? result
                : result.withFootnotes(List.of(new Report("Floating-point arguments", facts).toString()));
    }
}
