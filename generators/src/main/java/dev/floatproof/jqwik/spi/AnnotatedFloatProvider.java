package dev.floatproof.jqwik.spi;

import dev.floatproof.jqwik.FloatArbitraries;
import dev.floatproof.jqwik.FloatingArbitrary;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.From;
import net.jqwik.api.JqwikException;
import net.jqwik.api.arbitraries.SizableArbitrary;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.UniqueElements;
import net.jqwik.api.constraints.WithNull;
import net.jqwik.api.providers.ArbitraryProvider;
import net.jqwik.api.providers.TypeUsage;

/** Supplies every type that bears one of Floatproof's annotations, or says why it cannot. */
public final class AnnotatedFloatProvider implements ArbitraryProvider {
    private static final int DEFAULT_MAX_SIZE = 10;

    /** For the service loader. */
    public AnnotatedFloatProvider() {}

    /** A container of annotated numbers is ours too, so that its own ranges and signs reach them. */
    @Override
    public boolean canProvideFor(TypeUsage type) {
        boolean container = isList(type)
                || type.isOfType(Set.class)
                || type.isOfType(Stream.class)
                || type.isOfType(Optional.class);
        return Constraints.firstOfOurs(type).isPresent() || (container && Constraints.appearIn(type));
    }

    /** Above jqwik's own providers, which would otherwise be mixed in. */
    @Override
    public int priority() {
        return 10;
    }

    @Override
    public Set<Arbitrary<?>> provideFor(TypeUsage type, SubtypeProvider subtypes) {
        Optional<FloatingArbitrary<?>> number = numberFor(type);
        if (number.isPresent()) {
            if (type.isAnnotated(Size.class)) {
                throw new JqwikException(
                        "@Size cannot apply to a single " + type.getRawType().getSimpleName());
            }
            return Set.of(number.get());
        }
        TypeUsage element = Constraints.passDown(
                type,
                type.getComponentType()
                        .or(() -> type.getTypeArguments().stream().findFirst())
                        .orElseThrow(() -> refusal(type)));
        Optional<FloatingArbitrary<?>> numbers = numberFor(element)
                .filter(_ -> !element.isNullable()
                        && !element.isAnnotated(From.class)
                        && !element.isAnnotated(WithNull.class)
                        && !type.isAnnotated(UniqueElements.class));
        return Set.of(numbers.flatMap(related -> relatedSequence(type, related, element))
                .orElseGet(() -> container(type, subtypes.provideOneFor(element).orElseThrow(() -> refusal(type)))));
    }

    private static Optional<FloatingArbitrary<?>> numberFor(TypeUsage type) {
        if (type.isOfType(double.class) || type.isOfType(Double.class)) {
            return Optional.of(Constraints.apply(FloatArbitraries.doubles(), type));
        }
        return type.isOfType(float.class) || type.isOfType(Float.class)
                ? Optional.of(Constraints.apply(FloatArbitraries.floats(), type))
                : Optional.empty();
    }

    private static Optional<Arbitrary<?>> relatedSequence(
            TypeUsage type, FloatingArbitrary<?> numbers, TypeUsage element) {
        if (type.isOfType(double[].class)) {
            return Optional.of(FloatArbitraries.doubleArraysOf(Constraints.apply(FloatArbitraries.doubles(), element)));
        }
        if (type.isOfType(float[].class)) {
            return Optional.of(FloatArbitraries.floatArraysOf(Constraints.apply(FloatArbitraries.floats(), element)));
        }
        return isList(type) ? Optional.of(FloatArbitraries.listsOf(numbers)) : Optional.empty();
    }

    private static Arbitrary<?> container(TypeUsage type, Arbitrary<?> elements) {
        if (type.isOfType(Optional.class)) {
            return elements.optional();
        }
        SizableArbitrary<?> container;
        if (type.isArray()) {
            container = elements.array(type.getRawType());
        } else if (isList(type)) {
            container = elements.list();
        } else if (type.isOfType(Set.class)) {
            container = elements.set();
        } else if (type.isOfType(Stream.class)) {
            container = elements.stream();
        } else {
            throw refusal(type);
        }
        return type.isAnnotated(Size.class) ? container : container.ofMaxSize(DEFAULT_MAX_SIZE);
    }

    private static boolean isList(TypeUsage type) {
        return type.isOfType(List.class) || type.isOfType(Collection.class) || type.isOfType(Iterable.class);
    }

    private static JqwikException refusal(TypeUsage type) {
        String name = Constraints.firstOfOurs(type)
                .map(annotation -> "@" + annotation.annotationType().getSimpleName())
                .orElse("A Floatproof annotation");
        return new JqwikException(name + " cannot apply to " + type.getRawType().getSimpleName()
                + "; it takes floats, doubles, and arrays, lists, sets, streams and optionals of them");
    }
}
