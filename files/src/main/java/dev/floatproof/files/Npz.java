package dev.floatproof.files;

import dev.floatproof.compare.Tensor;
import dev.floatproof.internal.mismatch.Excerpts;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads NumPy's {@code .npz} format: a zip archive of {@code .npy} files. */
final class Npz {
    private static final long MAX_INFLATED = 1L << 31;

    /** No deflated byte stands for more. */
    private static final int MAX_RATIO = 1032;

    private static final String EXTENSION = ".npy";

    private Npz() {}

    static Map<String, Tensor> read(Path file) throws IOException {
        byte[] start = Sources.startOf(file);
        if (start.length < 2 || start[0] != 'P' || start[1] != 'K') {
            throw Sources.notA("a .npz file", start);
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            List<? extends ZipEntry> entries =
                    zip.stream().filter(entry -> !entry.isDirectory()).toList();
            refuseSize(entries, Files.size(file));
            Map<String, Tensor> tensors = new LinkedHashMap<>();
            for (ZipEntry entry : entries) {
                String name = nameOf(entry);
                if (tensors.put(name, read(zip, entry)) != null) {
                    throw new Malformed("it has two arrays named " + Excerpts.of(name));
                }
            }
            return Collections.unmodifiableMap(tensors);
        } catch (ZipException | EOFException | IllegalArgumentException broken) {
            throw new Malformed("the archive is cut short or damaged: " + broken.getMessage(), broken);
        }
    }

    private static void refuseSize(List<? extends ZipEntry> entries, long fileSize) {
        double inflated =
                entries.stream().mapToDouble(entry -> (double) entry.getSize()).sum();
        if (entries.isEmpty()) {
            throw new Malformed("it holds no arrays");
        }
        if (inflated > MAX_INFLATED) {
            throw new Malformed("it inflates to " + (long) inflated + " bytes, past the limit of 2 GiB");
        }
        if (inflated > (double) MAX_RATIO * (double) fileSize) {
            throw new Malformed("it promises " + (long) inflated + " bytes, more than " + fileSize + " can inflate to");
        }
    }

    private static String nameOf(ZipEntry entry) {
        String name = entry.getName();
        if (!name.endsWith(EXTENSION)) {
            throw new Malformed("it holds " + Excerpts.of(name) + ", which is "
                    + (name.endsWith(".pkl") ? "pickled, and nothing is unpickled" : "no .npy file"));
        }
        return name.substring(0, name.length() - EXTENSION.length());
    }

    private static Tensor read(ZipFile zip, ZipEntry entry) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            Tensor tensor = Npy.read(Channels.newChannel(in), entry.getSize());
            if (in.read() >= 0 || in.getChecksum().getValue() != entry.getCrc()) {
                throw new Malformed("it is damaged: the size or the checksum is wrong");
            }
            return tensor;
        } catch (Malformed malformed) {
            throw new Malformed("in " + Excerpts.of(entry.getName()) + ", " + malformed.getMessage());
        }
    }
}
