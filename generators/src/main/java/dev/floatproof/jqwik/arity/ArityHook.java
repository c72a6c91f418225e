package dev.floatproof.jqwik.arity;

import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Tells the generators how many numbers make one try, which jqwik does not. It depends only on the method's signature,
 * so a seed still replays.
 */
public final class ArityHook implements AroundPropertyHook {
    private static final Set<Class<?>> NUMBERS = Set.of(double.class, Double.class, float.class, Float.class);
    private static final ThreadLocal<Integer> ARITY = ThreadLocal.withInitial(() -> 0);

    /** For the service loader. */
    public ArityHook() {}

    /** Returns how many parameters this thread's property has if all are floats or doubles, and otherwise 0. */
    public static int arity() {
        return ARITY.get();
    }

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property)
            throws Throwable {
        List<Class<?>> generated = Arrays.stream(context.targetMethod().getParameters())
                .filter(parameter -> parameter.isAnnotationPresent(ForAll.class))
                .<Class<?>>map(Parameter::getType)
                .toList();
        int outer = ARITY.get();
        ARITY.set(NUMBERS.containsAll(generated) ? generated.size() : 0);
        try {
            return property.execute();
        } finally {
            ARITY.set(outer);
        }
    }
}
