package dev.floatproof.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Opens files, and words the refusal of one that cannot be read. */
final class Sources {
    private static final String LFS_POINTER = "version https://git-lfs";

    interface Parser<T> {
        T parse(Path file) throws IOException;
    }

    private Sources() {}

    static <T> T read(Path file, Parser<T> parser) {
        String name =
                Objects.requireNonNull(file, "file is null").toAbsolutePath().toString();
        try {
            if (Files.isDirectory(file)) {
                throw new Malformed("it is a folder");
            }
            return parser.parse(file);
        } catch (Malformed malformed) {
            throw refusal(name, malformed.getMessage(), malformed);
        } catch (NoSuchFileException missing) {
            throw refusal(name, "there is no such file", missing);
        } catch (CharacterCodingException other) {
            throw refusal(name, "it is not UTF-8 text; save it as UTF-8", other);
        } catch (IOException failure) {
            throw refusal(name, failure.toString(), failure);
        } catch (OutOfMemoryError full) {
            // All that was read is garbage by now, and a test runner gives up on this error.
            throw refusal(name, "it does not fit in the heap; raise -Xmx", full);
        }
    }

    static IllegalArgumentException refusal(String name, @Nullable String cause, Throwable found) {
        return new IllegalArgumentException(
                "cannot read " + name + ": " + cause, found instanceof Malformed ? found.getCause() : found);
    }

    static String textOf(Path file) throws IOException {
        return cleaned(Files.readString(file));
    }

    /** Drops a byte-order mark, and refuses what would pass for text and hold no numbers. */
    static String cleaned(String content) {
        String text = content.startsWith("\uFEFF") ? content.substring(1) : content;
        refusePointer(text);
        if (text.isBlank()) {
            throw new Malformed("it is empty");
        }
        if (text.indexOf(0) >= 0) {
            throw new Malformed("it is binary or UTF-16, and not UTF-8 text");
        }
        return text;
    }

    /** Says what a file is, by its first bytes, when it is not what was wanted. */
    static Malformed notA(String wanted, byte[] start) {
        String text = new String(start, StandardCharsets.ISO_8859_1);
        refusePointer(text);
        if (text.matches("(?s)\\x80[\\x02-\\x05].*")) {
            return new Malformed("it is pickled, and nothing is unpickled; save it with numpy.save or safetensors");
        }
        if (text.startsWith("PK")) {
            return new Malformed("it is a zip archive, not " + wanted + "; for NumPy's archives, use npz(...)");
        }
        if (text.startsWith(Npy.MAGIC)) {
            return new Malformed("it is a single NumPy array, not " + wanted + "; use npy(...)");
        }
        return new Malformed(text.isEmpty() ? "it is empty" : "it is not " + wanted + ", or is cut short");
    }

    static byte[] startOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(LFS_POINTER.length());
        }
    }

    private static void refusePointer(String text) {
        if (text.startsWith(LFS_POINTER)) {
            throw new Malformed("it is a Git LFS pointer and not the data; run git lfs pull");
        }
    }
}
