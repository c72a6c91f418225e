package dev.floatproof.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.NumberInput;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.node.NamedValues;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a golden JSON file back to a {@link Snapshot}. */
final class GoldenJsonReader extends JsonReader {
    /** A set takes two levels of JSON for each of its own, and a tensor four at the bottom. */
    static final int MAX_TAGGED_DEPTH = 2 * Snapshot.MAX_DEPTH + 8;

    private static final JsonFactory FACTORY = factory(MAX_TAGGED_DEPTH);

    private GoldenJsonReader(JsonParser parser) {
        super(parser);
    }

    static Object parse(String content) {
        return read(content, FACTORY, GoldenJsonReader::new);
    }

    @Override
    Object string() throws IOException {
        return parser.getText();
    }

    @Override
    @Nullable
    Object member(String name) throws IOException {
        FloatFormat format = Tags.FORMATS.get(name);
        if (format == null) {
            return value();
        }
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            return Snapshot.boxed(floatOf(format));
        }
        List<FloatValue> values = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            values.add(floatOf(format));
        }
        return Run.of(numbersOf(values, format));
    }

    @Override
    Object objectOf(List<String> keys, List<@Nullable Object> values) {
        int content = keys.indexOf(Tags.CONTENT);
        if (content < 0 && keys.size() == 1 && isTag(keys.getFirst())) {
            return tagged(keys.getFirst(), values.getFirst());
        }
        Object elements = content < 0 ? null : values.remove(content);
        keys.remove(Tags.CONTENT);
        keys.replaceAll(key -> {
            if (isTag(key)) {
                throw unknown(key);
            }
            return key.startsWith("$$") ? key.substring(1) : key;
        });
        return content < 0
                ? super.objectOf(keys, values)
                : Snapshot.extended(new NamedValues<@Nullable Object>(keys, values, false), elements);
    }

    private static boolean isTag(String key) {
        return Tags.isReserved(key) && !key.startsWith("$$");
    }

    private static Object tagged(String tag, @Nullable Object value) {
        Collection<?> elements = value instanceof Node node ? node.elements() : null;
        if (Tags.FORMATS.containsKey(tag) && value != null) {
            return value;
        }
        if (tag.equals(Tags.DECIMAL)
                && value instanceof String digits
                && digits.matches("-?\\d+(\\.\\d+)?(E[-+]\\d{1,9})?")) {
            return new BigDecimal(digits);
        }
        if (tag.equals(Tags.SET) && elements != null) {
            return new Node.Bag(elements);
        }
        if (tag.equals(Tags.TEXT) && elements != null) {
            return TextReader.read(
                    Sources.cleaned(elements.stream().map(String::valueOf).collect(Collectors.joining("\n"))));
        }
        if (tag.equals(Tags.TENSOR)) {
            return tensorOf(mapIn(value));
        }
        throw unknown(tag);
    }

    private static Run tensorOf(Map<?, ?> parts) {
        long[] lengths = countsIn(parts.get("shape"));
        long[] cells = countsIn(parts.get("cells"));
        if (parts.get("values") instanceof Run values
                && lengths.length > 0
                && Arrays.stream(lengths).allMatch(length -> length <= Integer.MAX_VALUE)
                && values.numbers().size() == cells.length) {
            Run run = Run.sparse(
                    values.numbers(),
                    cells,
                    Arrays.stream(lengths).mapToInt(Math::toIntExact).toArray());
            if (IntStream.range(0, cells.length)
                    .allMatch(
                            index -> cells[index] < (index + 1 < cells.length ? cells[index + 1] : run.cellCount()))) {
                return run.cellCount() == 0 ? Run.dense(values.numbers(), run.shape()) : run;
            }
        }
        throw new Malformed("the cells, the values and the shape of a " + Tags.TENSOR + " do not fit together");
    }

    private FloatValue floatOf(FloatFormat format) throws IOException {
        String text = parser.getText();
        try {
            if (text.startsWith(Tags.NAN_PREFIX)) {
                return new FloatValue(format, new BigInteger(text.substring(Tags.NAN_PREFIX.length()), 16));
            }
            // Straight from the digits, since a float rounded from a double can be another.
            return format == FloatFormat.BINARY32
                    ? FloatValue.of(NumberInput.parseFloat(text, true))
                    : format.parse(text);
        } catch (IllegalArgumentException other) {
            throw new Malformed(Excerpts.of(text) + " is no " + format.describe(), other);
        }
    }

    private static Numbers numbersOf(List<FloatValue> values, FloatFormat format) {
        return switch (format.width()) {
            case Double.SIZE ->
                Numbers.of(values.stream().mapToDouble(FloatValue::doubleValue).toArray());
            case Float.SIZE -> {
                FloatBuffer floats = FloatBuffer.allocate(values.size());
                values.forEach(
                        value -> floats.put(Float.intBitsToFloat(value.bits().intValue())));
                yield Numbers.of(floats.array());
            }
            case Short.SIZE -> {
                ShortBuffer shorts = ShortBuffer.allocate(values.size());
                values.forEach(value -> shorts.put(value.bits().shortValue()));
                yield Numbers.ofBits(shorts.array(), format);
            }
            case Byte.SIZE -> {
                ByteBuffer bytes = ByteBuffer.allocate(values.size());
                values.forEach(value -> bytes.put(value.bits().byteValue()));
                yield Numbers.ofBits(bytes.array(), format);
            }
            default -> throw new Malformed("each " + format.describe() + " needs a tag of its own");
        };
    }

    private static Malformed unknown(String tag) {
        return new Malformed("the key " + Excerpts.of(tag) + " is out of place, or from a later version of Floatproof");
    }
}
