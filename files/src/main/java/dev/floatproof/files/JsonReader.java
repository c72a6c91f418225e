package dev.floatproof.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.node.NamedValues;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.PackedValues;
import dev.floatproof.internal.node.Run;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads JSON to nodes. An array of nothing but doubles becomes a run, which is compared at the speed of an array. */
class JsonReader {
    static final int MAX_DEPTH = 500;

    private static final JsonFactory PLAIN = factory(MAX_DEPTH);

    /** Jackson and protobuf write these in quotes. */
    private static final Set<String> QUOTED_NUMBERS = Set.of("NaN", "Infinity", "-Infinity");

    final JsonParser parser;

    JsonReader(JsonParser parser) {
        this.parser = parser;
    }

    static JsonFactory factory(int maxDepth) {
        return JsonFactory.builder()
                .enable(
                        JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                        JsonReadFeature.ALLOW_JAVA_COMMENTS,
                        JsonReadFeature.ALLOW_YAML_COMMENTS)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(maxDepth)
                        .maxNumberLength(Numerals.MAX_LENGTH)
                        .maxStringLength(Integer.MAX_VALUE)
                        .maxNameLength(Integer.MAX_VALUE)
                        .build())
                .build();
    }

    static Object read(String content) {
        return read(content, PLAIN, JsonReader::new);
    }

    static Object read(String content, JsonFactory factory, Function<JsonParser, JsonReader> readers) {
        try (JsonParser parser = factory.createParser(content)) {
            try {
                if (parser.nextToken() == null) {
                    throw new Malformed("there is nothing but comments");
                }
                Object root = readers.apply(parser).value();
                if (parser.nextToken() != null) {
                    throw new Malformed("a second value follows the first; put them in one array");
                }
                return Objects.requireNonNullElse(root, Node.Value.NULL);
            } catch (Malformed malformed) {
                throw located(String.valueOf(malformed.getMessage()), parser.currentTokenLocation());
            } catch (JsonProcessingException invalid) {
                // The parser's advice names its own settings, which users cannot reach.
                String cause = invalid.getOriginalMessage()
                        .replaceAll("(?s)(,? from `| \\((start marker|for \\w+ starting) at |: enable `).*", "");
                throw located(
                        Excerpts.shorten(Excerpts.ascii(cause), 200) + (cause.contains("maximum allowed") ? ")" : ""),
                        Objects.requireNonNullElse(invalid.getLocation(), parser.currentLocation()));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    static Map<?, ?> mapIn(@Nullable Object value) {
        if (value instanceof Node.Entries entries) {
            return entries.map();
        }
        throw new Malformed("an object is missing");
    }

    static long[] countsIn(@Nullable Object value) {
        if (value instanceof Node.Sequence sequence
                && sequence.elements().stream().allMatch(element -> element instanceof Long count && count >= 0)) {
            return sequence.elements().stream().mapToLong(Long.class::cast).toArray();
        }
        throw new Malformed("an array of whole numbers is missing");
    }

    /** Reads the value that starts at the current token. */
    final @Nullable Object value() throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> object();
            case START_ARRAY -> array();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
            case VALUE_STRING -> string();
            case VALUE_NULL -> null;
            default -> parser.getBooleanValue();
        };
    }

    Object string() throws IOException {
        return QUOTED_NUMBERS.contains(parser.getText()) ? number() : parser.getText();
    }

    Object object() throws IOException {
        List<String> names = new ArrayList<>();
        List<@Nullable Object> values = new ArrayList<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            parser.nextToken();
            names.add(name);
            values.add(member(name));
        }
        return objectOf(names, values);
    }

    @Nullable
    Object member(String name) throws IOException {
        return value();
    }

    Object objectOf(List<String> names, List<@Nullable Object> values) {
        return new Node.Entries(new NamedValues<@Nullable Object>(names, values, false));
    }

    /** Returns a run if every element is a double. */
    static Node sequenceOf(List<?> elements) {
        List<?> packed = elements instanceof PackedValues ? elements : PackedValues.copyOf(elements);
        double[] doubles = PackedValues.doublesIn(packed);
        return doubles == null || doubles.length == 0 ? new Node.Sequence(packed) : Run.of(Numbers.of(doubles));
    }

    private Node array() throws IOException {
        PackedValues.Builder elements = new PackedValues.Builder();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            double decimal = parser.currentToken() == JsonToken.VALUE_NUMBER_FLOAT
                    ? Numerals.ordinaryDecimal(
                            parser.getTextCharacters(),
                            parser.getTextOffset(),
                            parser.getTextOffset() + parser.getTextLength())
                    : Double.NaN;
            if (Double.isNaN(decimal)) {
                elements.add(value());
            } else {
                elements.addDouble(decimal);
            }
        }
        return sequenceOf(elements.build());
    }

    private Object number() throws IOException {
        char[] text = parser.getTextCharacters();
        Object number = Numerals.parse(text, parser.getTextOffset(), parser.getTextOffset() + parser.getTextLength());
        if (number == null) {
            throw new Malformed(Excerpts.of(parser.getText()) + " is past the limit of " + Numerals.MAX_LENGTH
                    + " characters, and " + Numerals.MAX_EXPONENT_DIGITS + " digits of exponent");
        }
        return number;
    }

    private static Malformed located(String cause, JsonLocation location) {
        return new Malformed("at line " + location.getLineNr() + ", column " + location.getColumnNr() + ": " + cause);
    }
}
