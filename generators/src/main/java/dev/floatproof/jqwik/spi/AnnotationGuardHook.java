package dev.floatproof.jqwik.spi;

import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.JqwikException;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.domains.DomainContext;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Refuses Floatproof's annotations where jqwik would ask neither our provider nor our configurator about them. */
public final class AnnotationGuardHook implements AroundPropertyHook {
    /** For the service loader. */
    public AnnotationGuardHook() {}

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property)
            throws Throwable {
        if (Arrays.stream(context.targetMethod().getAnnotatedParameterTypes())
                .anyMatch(Constraints::appearInDeclared)) {
            List<Domain> domains =
                    new ArrayList<>(List.of(context.targetMethod().getAnnotationsByType(Domain.class)));
            for (Class<?> container = context.containerClass();
                    container != null;
                    container = container.getEnclosingClass()) {
                domains.addAll(List.of(container.getAnnotationsByType(Domain.class)));
            }
            if (!domains.isEmpty() && domains.stream().noneMatch(AnnotationGuardHook::includesGlobal)) {
                throw new JqwikException(
                        "Floatproof's annotations cannot apply under a @Domain unless @Domain(DomainContext.Global.class) is given too");
            }
        }
        for (Parameter parameter : context.targetMethod().getParameters()) {
            // jqwik consults no configurator about a parameter that has only @ForAll.
            if (parameter.getAnnotations().length == 1
                    && Constraints.namesProvider(parameter.getAnnotation(ForAll.class))
                    && Constraints.appearInDeclared(parameter.getAnnotatedType())) {
                throw new JqwikException("Floatproof's annotations cannot narrow the parts of a supplied "
                        + parameter.getType().getSimpleName() + "; narrow the arbitrary itself");
            }
        }
        return property.execute();
    }

    private static boolean includesGlobal(Domain domain) {
        return domain.value() == DomainContext.Global.class
                || Arrays.stream(domain.value().getAnnotationsByType(Domain.class))
                        .anyMatch(AnnotationGuardHook::includesGlobal);
    }
}
