package dev.floatproof.junit;

import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Scalars;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.ArgumentsProvider;
import org.junit.jupiter.params.support.AnnotationConsumer;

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
        List<FloatFormat> formats = Arrays.stream(
                        context.getRequiredTestMethod().getParameterTypes())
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

    private List<Object> valuesOf(FloatFormat format) {
        return format.edgeValues().stream()
                .filter(edge -> classes.contains(edge.value().floatClass()))
                .<Object>map(edge -> Named.of(edge.name(), Scalars.box(edge.value())))
                .toList();
    }
}
