package dev.floatproof.jqwik.spi;

import dev.floatproof.jqwik.AnyFloat;
import dev.floatproof.jqwik.Boundary;
import dev.floatproof.jqwik.Finite;
import dev.floatproof.jqwik.FloatingArbitrary;
import dev.floatproof.jqwik.Moderate;
import dev.floatproof.jqwik.NaNPayload;
import dev.floatproof.jqwik.Subnormal;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ArbitrarySupplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.JqwikException;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.Negative;
import net.jqwik.api.constraints.Positive;
import net.jqwik.api.constraints.Scale;
import net.jqwik.api.providers.TypeUsage;
import org.jspecify.annotations.Nullable;

/** Reads Floatproof's annotations, and those of jqwik's that apply to numbers, as refinements. */
final class Constraints {
    private static final Set<Class<?>> OURS =
            Set.of(AnyFloat.class, Finite.class, Moderate.class, Subnormal.class, NaNPayload.class, Boundary.class);
    private static final Set<Class<?>> JQWIKS =
            Set.of(DoubleRange.class, FloatRange.class, Positive.class, Negative.class, Scale.class);

    private Constraints() {}

    static Optional<Annotation> firstOfOurs(TypeUsage type) {
        return annotationsOf(type).stream()
                .filter(annotation -> OURS.contains(annotation.annotationType()))
                .findFirst();
    }

    /** Whether one of ours stands on the type or anywhere inside it. */
    static boolean appearIn(TypeUsage type) {
        return firstOfOurs(type).isPresent()
                || (!type.isTypeVariableOrWildcard()
                        && type.getTypeArguments().stream().anyMatch(Constraints::appearIn));
    }

    /** Like {@link #appearIn(TypeUsage)}, where jqwik offers only the method. */
    static boolean appearInDeclared(AnnotatedType type) {
        Stream<AnnotatedType> parts = type instanceof AnnotatedArrayType array
                ? Stream.of(array.getAnnotatedGenericComponentType())
                : type instanceof AnnotatedParameterizedType generic
                        ? Arrays.stream(generic.getAnnotatedActualTypeArguments())
                        : Stream.empty();
        return Arrays.stream(type.getAnnotations()).anyMatch(annotation -> OURS.contains(annotation.annotationType()))
                || parts.anyMatch(Constraints::appearInDeclared);
    }

    /** Returns an element type with its container's number annotations added. */
    static TypeUsage passDown(TypeUsage container, TypeUsage element) {
        TypeUsage result = element;
        for (Annotation annotation : annotationsOf(container)) {
            if (OURS.contains(annotation.annotationType()) || JQWIKS.contains(annotation.annotationType())) {
                result = result.withAnnotation(annotation);
            }
        }
        return result;
    }

    static <T> FloatingArbitrary<T> apply(FloatingArbitrary<T> arbitrary, TypeUsage type) {
        FloatingArbitrary<T> result = arbitrary;
        for (Annotation annotation : annotationsOf(type)) {
            result = apply(result, annotation);
        }
        return result;
    }

    private static <T> FloatingArbitrary<T> apply(FloatingArbitrary<T> arbitrary, Annotation annotation) {
        if (annotation instanceof DoubleRange range) {
            return arbitrary.between(range.min(), range.minIncluded(), range.max(), range.maxIncluded());
        }
        if (annotation instanceof FloatRange range) {
            return arbitrary.between(range.min(), range.minIncluded(), range.max(), range.maxIncluded());
        }
        if (annotation instanceof Scale) {
            throw new JqwikException(
                    "@Scale cannot apply to Floatproof's values, which are drawn as bits and not as decimals");
        }
        Map<Class<?>, Supplier<FloatingArbitrary<T>>> refinements = Map.of(
                Finite.class,
                arbitrary::finite,
                Moderate.class,
                arbitrary::moderate,
                Subnormal.class,
                arbitrary::subnormal,
                NaNPayload.class,
                arbitrary::nan,
                Boundary.class,
                arbitrary::boundaries,
                Positive.class,
                arbitrary::positive,
                Negative.class,
                arbitrary::negative);
        return refinements
                .getOrDefault(annotation.annotationType(), () -> arbitrary)
                .get();
    }

    /** jqwik looks only one dimension into an array's annotated type, and Java puts the annotation on the innermost. */
    private static List<Annotation> annotationsOf(TypeUsage type) {
        List<Annotation> annotations = new ArrayList<>(type.getAnnotations());
        for (AnnotatedType inner = type.isArray() ? type.getAnnotatedType() : null;
                inner instanceof AnnotatedArrayType array; ) {
            inner = array.getAnnotatedGenericComponentType();
            annotations.addAll(List.of(inner.getAnnotations()));
        }
        return annotations;
    }

    static boolean namesProvider(@Nullable ForAll forAll) {
        return forAll != null && (!forAll.value().isEmpty() || forAll.supplier() != ArbitrarySupplier.NONE.class);
    }
}
