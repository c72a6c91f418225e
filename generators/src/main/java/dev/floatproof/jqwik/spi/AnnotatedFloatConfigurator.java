package dev.floatproof.jqwik.spi;

import dev.floatproof.jqwik.FloatingArbitrary;
import dev.floatproof.jqwik.SequenceArbitrary;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.JqwikException;
import net.jqwik.api.configurators.ArbitraryConfigurator;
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
            TypeUsage element =
                    type.getTypeArguments().size() == 1 ? Constraints.passDown(type, type.getTypeArgument(0)) : type;
            return sequences.refine(numbers -> Constraints.apply(numbers, element));
        }
        if (isUserSupplied(type) && Constraints.appearIn(type)) {
            throw new JqwikException("Floatproof's annotations cannot narrow the arbitrary supplied for "
                    + type.getRawType().getSimpleName() + "; return one from FloatArbitraries, or drop them");
        }
        return arbitrary;
    }

    private static boolean isUserSupplied(TypeUsage type) {
        return type.isAnnotated(From.class)
                || type.findAnnotation(ForAll.class)
                        .filter(forAll ->
                                !forAll.value().isEmpty() || forAll.supplier() != ArbitrarySupplier.NONE.class)
                        .isPresent();
    }
}
