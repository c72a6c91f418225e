package dev.floatproof.junit;

import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Scalars;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.ArgumentsProvider;
import org.junit.jupiter.params.support.AnnotationConsumer;
import org.junit.platform.commons.support.AnnotationSupport;

/** Supplies {@link FloatEdgeSource}. */
final class FloatEdgeProvider implements ArgumentsProvider, AnnotationConsumer<FloatEdgeSource> {
    private static final int MAX_PARAMETERS = 3;
    private static final Map<Class<?>, FloatFormat> FORMATS = Map.of(
            double.class,
            FloatFormat.BINARY64,
            Double.class,
            FloatFormat.BINARY64,
            float.class,
            FloatFormat.BINARY32,
            Float.class,
            FloatFormat.BINARY32);

    private final Set<FloatClass> classes = EnumSet.noneOf(FloatClass.class);

    @Override
    public void accept(FloatEdgeSource source) {
        classes.addAll(List.of(source.value()));
        classes.removeAll(List.of(source.excluding()));
    }

    @Override
    @SuppressWarnings("deprecation") // its successor is not in JUnit 5.10
    public Stream<? extends Arguments> provideArguments(ExtensionContext context) {
        // Lazily, since from 5.13 JUnit hides what this method throws behind a message about overriding.
        return Stream.of(context).flatMap(this::combinations);
    }

    private Stream<Arguments> combinations(ExtensionContext context) {
        List<FloatFormat> formats = parameterTypes(context)
                .takeWhile(FORMATS::containsKey)
                .map(FORMATS::get)
                .toList();
        if (formats.isEmpty() || formats.size() > MAX_PARAMETERS) {
            throw new ExtensionConfigurationException(
                    "@FloatEdgeSource needs one to three leading float or double parameters, but found "
                            + formats.size());
        }
        if (classes.isEmpty()) {
            throw new ExtensionConfigurationException(
                    "@FloatEdgeSource excludes every class of value that it includes");
        }
        Stream<List<Object>> combinations = Stream.of(List.of());
        for (FloatFormat format : formats) {
            List<Object> values = valuesOf(format);
            combinations = combinations.flatMap(earlier -> values.stream()
                    .map(value ->
                            Stream.concat(earlier.stream(), Stream.of(value)).toList()));
        }
        return combinations.map(values -> Arguments.of(values.toArray()));
    }

    private static Stream<Class<?>> parameterTypes(ExtensionContext context) {
        if (context.getTestMethod().isPresent()) {
            return Arrays.stream(context.getRequiredTestMethod().getParameterTypes());
        }
        Class<?> type = context.getRequiredTestClass();
        List<Field> fields = InjectedFields.of(type);
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        return fields.isEmpty()
                ? Arrays.stream(type.getDeclaredConstructors())
                        .filter(constructor -> !constructor.isSynthetic())
                        .limit(1)
                        .flatMap(constructor -> Arrays.stream(constructor.getParameterTypes()))
                        .skip(isInner ? 1 : 0)
                : fields.stream().map(Field::getType);
    }

    /** A class of its own, since JUnit has had {@link Parameter} only from 5.13. */
    private static final class InjectedFields {
        static List<Field> of(Class<?> type) {
            return AnnotationSupport.findAnnotatedFields(type, Parameter.class).stream()
                    .sorted(Comparator.comparingInt(field -> AnnotationSupport.findAnnotation(field, Parameter.class)
                            .orElseThrow()
                            .value()))
                    .toList();
        }
    }

    private List<Object> valuesOf(FloatFormat format) {
        return format.edgeValues().stream()
                .filter(edge -> classes.contains(edge.value().floatClass()))
                .<Object>map(edge -> Named.of(edge.name(), Scalars.box(edge.value())))
                .toList();
    }
}
