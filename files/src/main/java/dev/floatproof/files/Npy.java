package dev.floatproof.files;

import dev.floatproof.compare.Tensor;
import dev.floatproof.internal.mismatch.Excerpts;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads NumPy's {@code .npy} format, versions 1 to 3: a magic string, a Python dictionary, and the cells. */
final class Npy {
    static final String MAGIC = "\u0093NUMPY";

    /** Only the headers of record types are longer. */
    private static final int MAX_HEADER = 1 << 16;

    private static final Pattern TYPE = entry("descr", "(?:['\"]([<>|=]?)([^'\"]*+)['\"]|\\[)");
    private static final Pattern FORTRAN_ORDER = entry("fortran_order", "(True|False)");
    private static final Pattern SHAPE = entry("shape", "\\(([^)]*+)\\)");

    /** Python 2 wrote an L after a long. */
    private static final Pattern LENGTH = Pattern.compile("\\s*+(\\d{1,18})L?\\s*+");

    private Npy() {}

    static Tensor read(Path file) throws IOException {
        byte[] start = Sources.startOf(file);
        if (!new String(start, StandardCharsets.ISO_8859_1).startsWith(MAGIC)) {
            throw Sources.notA("a .npy file", start);
        }
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            return read(channel, channel.size());
        }
    }

    static Tensor read(ReadableByteChannel channel, long size) throws IOException {
        byte[] start = TensorLayout.readFully(channel, MAGIC.length() + 2).array();
        if (!new String(start, StandardCharsets.ISO_8859_1).startsWith(MAGIC)) {
            throw Sources.notA("a .npy file", start);
        }
        int version = start[MAGIC.length()];
        if (version < 1 || version > 3) {
            throw new Malformed("it has the unknown .npy version " + version);
        }
        ByteBuffer field = TensorLayout.readFully(channel, version == 1 ? Short.BYTES : Integer.BYTES);
        long length = version == 1 ? Short.toUnsignedLong(field.getShort()) : Integer.toUnsignedLong(field.getInt());
        if (length > MAX_HEADER) {
            throw new Malformed("its header of " + length + " bytes is past the limit of " + MAX_HEADER);
        }
        String header = new String(TensorLayout.readFully(channel, (int) length).array(), StandardCharsets.ISO_8859_1);
        Matcher type = find(TYPE, header);
        TensorLayout layout = new TensorLayout(typeOf(type.group(2)), orderOf(type.group(1)), shapeIn(header));
        layout.requireBytes(size - start.length - field.limit() - length);
        return layout.read(channel, find(FORTRAN_ORDER, header).group(1).equals("True"));
    }

    private static CellType typeOf(@Nullable String code) {
        if (code == null) {
            throw new Malformed("it holds records with named fields; save each field as an array, with numpy.savez");
        }
        if (code.startsWith("O")) {
            throw new Malformed("it holds pickled Python objects, and nothing is unpickled; save an array of numbers");
        }
        return CellType.find(type -> !code.isEmpty() && type.numpyCode.equals(code))
                .orElseThrow(() -> new Malformed("it has the unknown type " + Excerpts.of(code)
                        + (code.startsWith("V") ? ", which is raw bytes; save bfloat16 and fp8 as safetensors" : "")));
    }

    private static ByteOrder orderOf(String mark) {
        return mark.equals(">")
                ? ByteOrder.BIG_ENDIAN
                : mark.equals("<") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.nativeOrder();
    }

    private static long[] shapeIn(String header) {
        String lengths = find(SHAPE, header).group(1).strip();
        return lengths.isEmpty()
                ? new long[0]
                : Arrays.stream(lengths.replaceFirst(",$", "").split(",", -1))
                        .map(LENGTH::matcher)
                        .mapToLong(length -> {
                            if (!length.matches()) {
                                throw new Malformed("its header has the impossible shape " + Excerpts.of(lengths));
                            }
                            return Long.parseLong(length.group(1));
                        })
                        .toArray();
    }

    private static Pattern entry(String key, String value) {
        return Pattern.compile("['\"]" + key + "['\"]\\s*+:\\s*+" + value);
    }

    private static Matcher find(Pattern entry, String header) {
        Matcher matcher = entry.matcher(header);
        if (!matcher.find()) {
            throw new Malformed("its header lacks a type, an order or a shape: " + Excerpts.of(header.strip()));
        }
        return matcher;
    }
}
