package dev.floatproof.files;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.check.Recording;
import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.rules.PathRule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The life of a golden file: compared with, found missing, or written. */
final class GoldenRecording implements Recording {
    private static final String UPDATE = "floatproof.golden.update";

    private final Path file;
    private final GoldenFormat format;

    GoldenRecording(Path file) {
        this.file = file.toAbsolutePath();
        format = GoldenFormat.of(file);
    }

    @Override
    public @Nullable Mismatch judge(Object actual, Reader reader, List<PathRule<Tolerance>> paths, Comparer comparer) {
        GoldenFormat.Candidate candidate = format.candidateOf(actual, reader, paths);
        // A file that cannot be read is refused and never replaced: it may be a pointer, or a merge left half done.
        boolean isMissing = Files.notExists(file);
        Mismatch difference = isMissing ? null : comparer.compare(candidate.value(), format.read(file));
        if (!isMissing && difference == null) {
            return null;
        }
        if (!isUpdating()) {
            return mismatch(
                    difference,
                    (isMissing ? "to record it" : "if the change is right") + ", run with -D" + UPDATE + "=true");
        }
        try {
            return update(candidate, comparer, isMissing);
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot write " + this + ": " + failure, failure);
        }
    }

    @Override
    public String toString() {
        return "the golden file " + file;
    }

    /** Writes beside the file and then moves, and only what the next run will read back and pass. */
    private @Nullable Mismatch update(GoldenFormat.Candidate candidate, Comparer comparer, boolean isMissing)
            throws IOException {
        byte[] bytes = candidate.bytes().get();
        Path target = isMissing ? file : file.toRealPath();
        Files.createDirectories(target.getParent());
        Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            Files.write(draft, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
            Mismatch still = comparer.compare(candidate.value(), format.read(draft));
            if (still != null) {
                return mismatch(still, "not written, since the value does not match even itself");
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        System.out.println("Floatproof " + (isMissing ? "recorded " : "updated ") + this);
        return null;
    }

    private Mismatch mismatch(@Nullable Mismatch difference, String advice) {
        return new Mismatch.NotAsRecorded(Excerpts.ascii(file.toString()), Optional.ofNullable(difference), advice);
    }

    private static boolean isUpdating() {
        String setting = System.getProperty(UPDATE, "false").strip().toLowerCase(Locale.ROOT);
        if (!Set.of("true", "false", "").contains(setting)) {
            throw new IllegalArgumentException(UPDATE + " must be true or false, but is " + Excerpts.of(setting));
        }
        return setting.equals("true");
    }
}
