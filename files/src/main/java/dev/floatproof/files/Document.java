package dev.floatproof.files;

import dev.floatproof.internal.Contents;
import dev.floatproof.internal.External;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.NamedValues;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Text;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.rules.PathStep;
import dev.floatproof.internal.walk.Previews;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What was read from JSON, CSV or text, to give to a comparison as its actual or expected value. Immutable. */
@SuppressWarnings("exports") // the content is hidden from users on purpose
public final class Document extends External {
    enum Kind {
        JSON,
        CSV,
        EXACT_CSV,
        TEXT;

        Document read(Path file) {
            return Sources.read(file, path -> parse(Sources.textOf(path), path.toString()));
        }

        Document parse(String content) {
            Objects.requireNonNull(content, "content is null");
            String name = "the " + (this == TEXT ? "text" : name()) + " " + Excerpts.of(content);
            try {
                return parse(Sources.cleaned(content), name);
            } catch (Malformed malformed) {
                boolean mayBeName = content.length() < 300 && content.matches("[^\\s{\\[]+\\.\\p{Alpha}{3,5}");
                throw Sources.refusal(
                        name, malformed.getMessage() + (mayBeName ? "; to read a file, give a Path" : ""), malformed);
            }
        }

        private Document parse(String content, String name) {
            Object root = switch (this) {
                case JSON -> JsonReader.read(content);
                case CSV, EXACT_CSV -> CsvTable.read(content, this == EXACT_CSV);
                case TEXT -> TextReader.read(content);
            };
            return new Document(root, name, this == JSON ? null : new Source(this, content));
        }
    }

    /** The text of a whole table or log, which a golden file records. */
    record Source(Kind kind, String content) {}

    private final String name;
    private final @Nullable Source source;

    private Document(Object root, String name, @Nullable Source source) {
        super(() -> root);
        this.name = name;
        this.source = source;
    }

    /**
     * Returns a part of a JSON document or a table, by a path as reports write it. A {@code *} gives a list, so
     * {@code at("[*].price")} is a column.
     *
     * @throws IllegalArgumentException if the path leads nowhere
     */
    public Document at(String path) {
        List<PathStep> steps =
                PathStep.parse(Objects.requireNonNull(path, "path is null").strip());
        if (steps.stream().anyMatch(PathStep::repeats)) {
            throw new IllegalArgumentException("at(\"" + path + "\") needs a path with no **, which has no one shape");
        }
        Object part = partOf(Contents.of(this).get(), steps, Place.ROOT);
        return new Document(Objects.requireNonNullElse(part, Node.Value.NULL), path + " of " + name, null);
    }

    /** Names the file, or gives an excerpt of the content. */
    @Override
    public String toString() {
        return name;
    }

    @Nullable
    Source source() {
        return source;
    }

    private @Nullable Object partOf(@Nullable Object value, List<PathStep> steps, Place place) {
        if (steps.isEmpty()) {
            return value;
        }
        PathStep step = steps.getFirst();
        List<PathStep> rest = steps.subList(1, steps.size());
        Node node = Reader.PLAIN.read(value);
        NamedValues<?> named = node instanceof Node.Entries entries ? (NamedValues<?>) entries.map() : null;
        List<?> children = named != null ? named.values() : node instanceof Text ? null : (List<?>) node.elements();
        if (children != null) {
            IntFunction<@Nullable Object> part = index -> partOf(
                    children.get(index),
                    rest,
                    named == null
                            ? place.index(index)
                            : NamedValues.placeOf(named.names().get(index), place));
            if (step.name() == null) {
                return new Node.Sequence(IntStream.range(0, children.size())
                        .<@Nullable Object>mapToObj(part)
                        .toList());
            }
            long index = named == null ? step.index() : named.names().indexOf(step.name());
            if (index >= 0 && index < children.size()) {
                return part.apply((int) index);
            }
        }
        throw new IllegalArgumentException(name + " has no " + Excerpts.of(Objects.requireNonNullElse(step.name(), "*"))
                + " at " + place + (named == null ? "" : ", only " + Previews.of(named.names())));
    }
}
