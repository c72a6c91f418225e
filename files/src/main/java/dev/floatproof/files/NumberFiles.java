package dev.floatproof.files;

import dev.floatproof.compare.Tensor;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/**
 * Reads files as values that any comparison takes, as its actual or its expected value:
 *
 * <pre>{@code
 * assertThatNumbersIn(scores).isCloseTo(npy(Path.of("scores.npy")), relative(1e-5));
 * assertThatNumbersIn(json(body)).ignoring("id").isCloseTo(json(path), relative(1e-9));
 * assertThatNumbersIn(state).hasSameBitsAs(golden(Path.of("src/test/golden/orbit.json")));
 * }</pre>
 *
 * <p>A {@code String} is always content and never the name of a file. Text files are UTF-8. What cannot be read is
 * refused with an {@link IllegalArgumentException} that names the file and the cause.
 */
public final class NumberFiles {
    private NumberFiles() {}

    /** Reads a NumPy array in its own format. A complex array gets a last axis of two. Nothing is ever unpickled. */
    public static Tensor npy(Path file) {
        return Sources.read(file, Npy::read);
    }

    /** Reads NumPy's archive of arrays, by name. Together they may inflate to 2 GiB. */
    public static Map<String, Tensor> npz(Path file) {
        return Sources.read(file, Npz::read);
    }

    /** Reads tensors by name. In a file of over 16 MiB, each is read only when it is asked for. */
    public static Map<String, Tensor> safetensors(Path file) {
        return Sources.read(file, Safetensors::read);
    }

    /** Reads JSON as maps, lists and numbers. Keys may come in any order, and no key may come twice. */
    public static Document json(String content) {
        return Document.Kind.JSON.parse(content);
    }

    /** Like {@link #json(String)}, from a file. */
    public static Document json(Path file) {
        return Document.Kind.JSON.read(file);
    }

    /**
     * Reads a table, separated by commas, semicolons or tabs, as a list of rows. Under a header each row is a map, so
     * {@code [3].price} is the price in the fourth row. A row also matches an array or a list, by position.
     */
    public static Document csv(String content) {
        return Document.Kind.CSV.parse(content);
    }

    /** Like {@link #csv(String)}, from a file. */
    public static Document csv(Path file) {
        return Document.Kind.CSV.read(file);
    }

    /** Like {@link #csv(Path)}, with each nonzero decimal as a {@code BigDecimal}, for references finer than a double. */
    public static Document exactCsv(Path file) {
        return Document.Kind.EXACT_CSV.read(file);
    }

    /** Reads text whose numbers take the tolerance. All else must be equal but for line ends, versions and dates too. */
    public static Document text(String content) {
        return Document.Kind.TEXT.parse(content);
    }

    /** Like {@link #text(String)}, from a file. */
    public static Document text(Path file) {
        return Document.Kind.TEXT.read(file);
    }

    /**
     * Returns an expected value that was recorded from an earlier run. A {@code .json} file holds any structure, a
     * {@code .npy} file an array, and a {@code .csv} or {@code .txt} file a text. A comparison fails if the file is
     * missing. With {@code -Dfloatproof.golden.update=true} it writes a file that is missing or no longer matches.
     */
    public static GoldenFile golden(Path file) {
        return new GoldenFile(new GoldenRecording(Objects.requireNonNull(file, "file is null")));
    }
}
