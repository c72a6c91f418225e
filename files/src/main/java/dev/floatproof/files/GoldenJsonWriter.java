package dev.floatproof.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.node.Line;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.node.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a {@link Snapshot} as JSON, with one number on each line. */
final class GoldenJsonWriter {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(GoldenJsonReader.MAX_TAGGED_DEPTH)
                    .build())
            .build();

    private final JsonGenerator out;

    private GoldenJsonWriter(JsonGenerator out) {
        this.out = out;
    }

    static byte[] bytesOf(Object snapshot) {
        DefaultIndenter lines = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        ByteArrayOutputStream bytes = write(
                snapshot,
                new DefaultPrettyPrinter(separators).withObjectIndenter(lines).withArrayIndenter(lines));
        bytes.write('\n');
        return bytes.toByteArray();
    }

    static String oneLine(@Nullable Object snapshot) {
        return write(snapshot, null).toString(StandardCharsets.UTF_8);
    }

    private static ByteArrayOutputStream write(@Nullable Object snapshot, @Nullable DefaultPrettyPrinter layout) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = FACTORY.createGenerator(bytes)) {
            new GoldenJsonWriter(out.setPrettyPrinter(layout)).write(snapshot);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes;
    }

    private void write(@Nullable Object value) throws IOException {
        if (value == null || value.equals(Node.Value.NULL)) {
            out.writeNull();
        } else if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof Node node) {
            writeNode(node);
        } else if (value instanceof Double number && Double.isFinite(number)) {
            out.writeRawValue(textOf(number));
        } else if (Scalars.isScalar(value)) {
            out.writeRawValue("{\"" + Tags.of(Scalars.formatOf(value)) + "\": " + textOf(value) + "}");
        } else if (value instanceof BigDecimal decimal) {
            out.writeRawValue("{\"" + Tags.DECIMAL + "\": \"" + decimal + "\"}");
        } else {
            out.writeRawValue(value.toString());
        }
    }

    private void writeNode(Node node) throws IOException {
        if (node instanceof Node.Sequence sequence) {
            writeAll(sequence.elements());
        } else if (node instanceof Run run && isPlainArray(run)) {
            writeAll(run.elements());
        } else {
            out.writeStartObject();
            writeEntriesOf(node);
            out.writeEndObject();
        }
    }

    private void writeEntriesOf(Node node) throws IOException {
        if (node instanceof Node.Entries entries) {
            writeEntries(entries.map());
        } else if (node instanceof Node.Extended extended) {
            writeEntries((Map<?, ?>) extended.added().owner());
            out.writeFieldName(Tags.CONTENT);
            write(extended.content());
        } else if (node instanceof Node.Bag bag) {
            out.writeFieldName(Tags.SET);
            writeAll(bag.elements());
        } else if (node instanceof Text text) {
            out.writeFieldName(Tags.TEXT);
            writeAll(text.elements().stream().map(Line::text).toList());
        } else if (node instanceof Run run && run.shape().length == 1 && !run.isSparse()) {
            writeTagged(run.numbers());
        } else {
            writeTensor((Run) node);
        }
    }

    private void writeEntries(Map<?, ?> map) throws IOException {
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            String key = String.valueOf(entry.getKey());
            out.writeFieldName(Tags.isReserved(key) ? "$" + key : key);
            write(entry.getValue());
        }
    }

    /** Nested arrays would lose the shape of an empty run, and spell out every zero of a sparse one. */
    private void writeTensor(Run run) throws IOException {
        out.writeObjectFieldStart(Tags.TENSOR);
        out.writeFieldName("shape");
        writeAll(Arrays.stream(run.shape()).boxed().toList());
        out.writeFieldName("cells");
        writeAll(Node.listOf(run.numbers().size(), run::cellOf));
        out.writeObjectFieldStart("values");
        writeTagged(run.numbers());
        out.writeEndObject();
        out.writeEndObject();
    }

    private void writeTagged(Numbers numbers) throws IOException {
        out.writeArrayFieldStart(Tags.of(numbers.format()));
        for (int index = 0; index < numbers.size(); index++) {
            out.writeRawValue(textOf(numbers.boxed(index)));
        }
        out.writeEndArray();
    }

    private void writeAll(Collection<?> elements) throws IOException {
        out.writeStartArray();
        for (Object element : elements) {
            write(element);
        }
        out.writeEndArray();
    }

    private static boolean isPlainArray(Run run) {
        return !run.isSparse()
                && (run.shape().length == 1 ? run.numbers().format() == FloatFormat.BINARY64 : run.cellCount() > 0);
    }

    /** The shortest digits that give the same bits, the same on every JDK. */
    private static String textOf(Object number) {
        if (number instanceof Double wide && Double.isFinite(wide)) {
            return NumberOutput.toString(wide.doubleValue(), true);
        }
        if (number instanceof Float narrow && Float.isFinite(narrow)) {
            return NumberOutput.toString(narrow.floatValue(), true);
        }
        FloatValue value = Objects.requireNonNull(Scalars.valueOf(number));
        if (value.isFinite()) {
            return value.toString();
        }
        return '"' + (value.isNaN() ? Tags.NAN_PREFIX + value.toBitsString().substring(2) : value.toString()) + '"';
    }
}
