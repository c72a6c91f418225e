package dev.floatproof.files;

import dev.floatproof.compare.Tensor;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.node.NamedValues;
import dev.floatproof.internal.node.Node;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the safetensors format: the length of a JSON header, that header, and the cells of each tensor. */
final class Safetensors {
    /** The format's own limit. */
    private static final int MAX_HEADER = 100_000_000;

    /** A smaller file is read at once, so that it may then be changed or deleted. */
    private static final long MAX_EAGER = 16 << 20;

    /** A tensor's bytes, counted from the start of the file. */
    private record Slot(String name, TensorLayout layout, long start, long end) {}

    private Safetensors() {}

    static Map<String, Tensor> read(Path file) throws IOException {
        List<Object> version = versionOf(file);
        List<Slot> slots = slotsOf(file);
        List<Tensor> tensors =
                Node.listOf(slots.size(), index -> Sources.read(file, same -> read(same, slots.get(index), version)));
        return Collections.unmodifiableMap(new NamedValues<>(
                slots.stream().map(Slot::name).toList(),
                Files.size(file) <= MAX_EAGER ? List.copyOf(tensors) : tensors,
                false));
    }

    private static Tensor read(Path file, Slot slot, List<Object> version) throws IOException {
        if (!versionOf(file).equals(version)) {
            throw new Malformed("it has changed since its header was read");
        }
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            return slot.layout().read(channel.position(slot.start()), false);
        }
    }

    private static List<Object> versionOf(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return List.of(attributes.size(), attributes.lastModifiedTime(), String.valueOf(attributes.fileKey()));
    }

    private static List<Slot> slotsOf(Path file) throws IOException {
        byte[] start = Sources.startOf(file);
        if (start.length <= Long.BYTES || start[Long.BYTES] != '{') {
            throw Sources.notA("a safetensors file", start);
        }
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            long length = TensorLayout.readFully(channel, Long.BYTES).getLong();
            if (length < 1 || length > Math.min(MAX_HEADER, channel.size() - Long.BYTES)) {
                throw new Malformed("it is cut short or damaged: it promises a header of "
                        + Long.toUnsignedString(length) + " bytes");
            }
            CharSequence header =
                    StandardCharsets.UTF_8.newDecoder().decode(TensorLayout.readFully(channel, (int) length));
            List<Slot> slots = new ArrayList<>();
            JsonReader.mapIn(JsonReader.read(header.toString())).forEach((name, entry) -> {
                if (!"__metadata__".equals(name)) {
                    slots.add(slot(String.valueOf(name), entry, Long.BYTES + length));
                }
            });
            slots.sort(Comparator.comparingLong(Slot::start).thenComparingLong(Slot::end));
            requireEndToEnd(slots, Long.BYTES + length, channel.size());
            return slots;
        }
    }

    private static Slot slot(String name, @Nullable Object entry, long dataStart) {
        try {
            Map<?, ?> fields = JsonReader.mapIn(entry);
            CellType type = CellType.find(known -> known.name().equals(fields.get("dtype")))
                    .orElseThrow(() -> new Malformed("it has the unknown type " + Excerpts.of(fields.get("dtype"))));
            TensorLayout layout =
                    new TensorLayout(type, ByteOrder.LITTLE_ENDIAN, JsonReader.countsIn(fields.get("shape")));
            long[] offsets = JsonReader.countsIn(fields.get("data_offsets"));
            if (offsets.length != 2) {
                throw new Malformed("it needs two data_offsets");
            }
            layout.requireBytes(offsets[1] - offsets[0]);
            return new Slot(name, layout, dataStart + offsets[0], dataStart + offsets[1]);
        } catch (Malformed malformed) {
            throw new Malformed("in " + Excerpts.of(name) + ", " + malformed.getMessage());
        }
    }

    /** The format allows no holes and no overlaps, so the tensors together are no larger than the file. */
    private static void requireEndToEnd(List<Slot> slots, long dataStart, long size) {
        if (slots.isEmpty()) {
            throw new Malformed("it holds no tensors");
        }
        long end = dataStart;
        for (Slot slot : slots) {
            if (slot.start() != end) {
                throw new Malformed("it is damaged: " + Excerpts.of(slot.name())
                        + " does not start where the tensor before it ends");
            }
            end = slot.end();
        }
        if (end != size) {
            throw new Malformed((end > size ? "it is cut short" : "it is damaged") + ": the header promises " + end
                    + " bytes, and there are " + size);
        }
    }
}
