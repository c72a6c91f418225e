package dev.floatproof.files;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.rules.PathRule;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** The kinds of golden file, each named after its extension. */
enum GoldenFormat {
    JSON,
    NPY,
    CSV,
    TXT;

    /** An actual value as it is compared, and the bytes that would record it. */
    record Candidate(Object value, Supplier<byte[]> bytes) {}

    static GoldenFormat of(Path file) {
        String name = file.toString().toUpperCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith("." + format))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException(
                        "the golden file " + file + " is of an unknown type; use .json, .npy, .csv or .txt"));
    }

    Object read(Path file) {
        return switch (this) {
            case JSON -> Sources.read(file, path -> GoldenJsonReader.parse(Sources.textOf(path)));
            case NPY -> NumberFiles.npy(file);
            case CSV, TXT -> kind().read(file);
        };
    }

    Candidate candidateOf(Object actual, Reader reader, List<PathRule<Tolerance>> paths) {
        if (this == JSON || this == NPY) {
            // An array has no null to stand for what is ignored.
            Object snapshot = Snapshot.of(actual, reader, this == JSON ? paths : List.of());
            return new Candidate(
                    snapshot, () -> this == JSON ? GoldenJsonWriter.bytesOf(snapshot) : NpyWriter.bytesOf(snapshot));
        }
        Object document = actual instanceof CharSequence text ? kind().parse(text.toString()) : actual;
        Document.Source source = document instanceof Document whole ? whole.source() : null;
        if (source == null || source.kind() != kind() || !reader.isPlain()) {
            throw new IllegalArgumentException("a golden ." + name().toLowerCase(Locale.ROOT)
                    + " file holds a String or"
                    + " a whole " + kind().name().toLowerCase(Locale.ROOT) + "(...), with no view and no format; for "
                    + Excerpts.kindOf(actual) + " use a .json file");
        }
        return new Candidate(document, () -> source.content().getBytes(StandardCharsets.UTF_8));
    }

    private Document.Kind kind() {
        return this == CSV ? Document.Kind.CSV : Document.Kind.TEXT;
    }
}
