package dev.floatproof.jqwik.spi;

import dev.floatproof.jqwik.FloatingArbitrary;
import dev.floatproof.jqwik.SequenceArbitrary;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.JqwikException;
import net.jqwik.api.configurators.ArbitraryConfigurator;
import net.jqwik.api.constraints.UniqueElements;
import net.jqwik.api.providers.TypeUsage;
import org.jspecify.annotations.Nullable;

/** Applies annotations to an arbitrary that a user's own method supplies, and refuses ours where they would be ignored. */
public final class AnnotatedFloatConfigurator implements ArbitraryConfigurator {
    /** For the service loader. */
    public AnnotatedFloatConfigurator() {}

    /** Before jqwik's own, which wrap the arbitrary in filters. */
    @Override
    public int order() {
        return 10;
    }

    @Override
    public <T extends @Nullable Object> Arbitrary<T> configure(Arbitrary<T> arbitrary, TypeUsage type) {
        if (arbitrary instanceof FloatingArbitrary<T> numbers) {
            return Constraints.apply(numbers, type);
        }
        if (arbitrary instanceof SequenceArbitrary<T> sequences) {
            if (type.getTypeArguments().size() > 1
                    && type.getTypeArguments().stream()
                            .anyMatch(argument -> !argument.getAnnotations().isEmpty())) {
                throw new JqwikException(
                        "annotations cannot narrow one side of a pair; narrow the arbitrary that pairsOf is given");
            }
            if (type.isArray() && type.isAnnotated(UniqueElements.class)) {
                throw new JqwikException(
                        "@UniqueElements cannot apply to arrays that are built to have repeats; use doubles().array(...)");
            }
            TypeUsage element =
                    type.getTypeArguments().size() == 1 ? Constraints.passDown(type, type.getTypeArgument(0)) : type;
            return sequences.refine(numbers -> Constraints.apply(numbers, element));
        }
        boolean single = !type.isArray() && type.getTypeArguments().isEmpty();
        if ((single || isUserSupplied(type)) && Constraints.appearIn(type)) {
            throw new JqwikException("Floatproof's annotations cannot narrow the arbitrary supplied for "
                    + type.getRawType().getSimpleName() + "; return one from FloatArbitraries, or drop them");
        }
        return arbitrary;
    }

    private static boolean isUserSupplied(TypeUsage type) {
        return type.isAnnotated(From.class)
                || type.findAnnotation(ForAll.class)
                        .filter(Constraints::namesProvider)
                        .isPresent();
    }
}
