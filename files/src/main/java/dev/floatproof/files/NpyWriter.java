package dev.floatproof.files;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a {@link Snapshot} of a rectangular array as NumPy's {@code .npy}, version 1, little-endian. */
final class NpyWriter {
    private static final int ALIGNMENT = 64;

    private final List<Integer> shape = new ArrayList<>();
    private final ByteArrayOutputStream data = new ByteArrayOutputStream();
    private @Nullable CellType type;

    /** Negative until the first cell or empty row is met. */
    private int rank = -1;

    private NpyWriter() {}

    static byte[] bytesOf(Object snapshot) {
        NpyWriter writer = new NpyWriter();
        writer.add(snapshot, 0, Place.ROOT);
        String lengths = writer.shape.stream().map(length -> length + ",").collect(Collectors.joining(" "));
        String dictionary = "{'descr': '<" + Objects.requireNonNullElse(writer.type, CellType.F64).numpyCode
                + "', 'fortran_order': False, 'shape': (" + lengths + "), }";
        int start = Npy.MAGIC.length() + 2 + Short.BYTES;
        String header = dictionary + " ".repeat(Math.floorMod(-(start + dictionary.length() + 1), ALIGNMENT)) + "\n";
        return ByteBuffer.allocate(start + header.length() + writer.data.size())
                .order(ByteOrder.LITTLE_ENDIAN)
                .put((Npy.MAGIC + "\1\0").getBytes(StandardCharsets.ISO_8859_1))
                .putShort((short) header.length())
                .put(header.getBytes(StandardCharsets.ISO_8859_1))
                .put(writer.data.toByteArray())
                .array();
    }

    private void add(@Nullable Object value, int axis, Place place) {
        if (value instanceof Run run && !run.isSparse()) {
            for (int i = 0; i < run.shape().length; i++) {
                requireLength(axis + i, run.shape()[i], place);
            }
            addFloats(run.numbers(), axis + run.shape().length, place);
        } else if (value instanceof Node.Sequence sequence) {
            requireLength(axis, sequence.elements().size(), place);
            int index = 0;
            for (Object element : sequence.elements()) {
                add(element, axis + 1, place.index(index++));
            }
        } else if (value != null && Scalars.isScalar(value)) {
            FloatValue number = Objects.requireNonNull(Scalars.valueOf(value));
            put(number.bits().longValue(), require(typeOf(number.format(), place), axis, place));
        } else if (value instanceof Boolean flag) {
            put(flag ? 1 : 0, require(CellType.BOOL, axis, place));
        } else if (value instanceof Long
                || value instanceof Integer
                || value instanceof Short
                || value instanceof Byte) {
            put(((Number) value).longValue(), require(CellType.I64, axis, place));
        } else {
            throw refusal(place, "it holds only dense arrays of floats, integers or booleans");
        }
    }

    private void addFloats(Numbers numbers, int axes, Place place) {
        CellType cell = require(typeOf(numbers.format(), place), axes, place);
        for (int index = 0; index < numbers.size(); index++) {
            Object number = numbers.boxed(index);
            if (number instanceof Double wide) {
                put(Double.doubleToRawLongBits(wide), cell);
            } else {
                put(
                        number instanceof Float narrow
                                ? Float.floatToRawIntBits(narrow)
                                : ((FloatValue) number).bits().longValue(),
                        cell);
            }
        }
    }

    private void put(long bits, CellType cell) {
        data.write(
                ByteBuffer.allocate(Long.BYTES)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putLong(bits)
                        .array(),
                0,
                cell.width);
    }

    private void requireLength(int axis, int length, Place place) {
        if (axis == shape.size() && rank < 0) {
            shape.add(length);
        } else if (axis >= shape.size() || shape.get(axis) != length) {
            throw refusal(place, "its rows must all have one shape");
        }
    }

    private CellType require(CellType cell, int axes, Place place) {
        if (axes != shape.size()) {
            throw refusal(place, "its rows must all have one shape");
        }
        if (type != null && type != cell) {
            throw refusal(place, "its numbers must all have one type");
        }
        rank = axes;
        type = cell;
        return cell;
    }

    private static CellType typeOf(FloatFormat format, Place place) {
        return CellType.find(known -> known.format == format && !known.numpyCode.isEmpty())
                .orElseThrow(() -> refusal(place, "NumPy has no " + format.describe()));
    }

    private static IllegalArgumentException refusal(Place place, String cause) {
        return new IllegalArgumentException(
                "cannot record the value at " + place + " in a .npy file: " + cause + "; use a .json file");
    }
}
