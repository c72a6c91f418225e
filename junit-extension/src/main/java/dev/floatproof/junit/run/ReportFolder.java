package dev.floatproof.junit.run;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * The report's files. Each failure is kept as a fragment of its own under {@code entries}, and the documents are put
 * together from all fragments under a file lock, so any number of JVMs can share a folder.
 */
final class ReportFolder {
    /** Entries older than this JVM are from an earlier run, and give way when their test runs again. */
    @SuppressWarnings("TimeInStaticInitializer")
    private static final Instant LOADED = Instant.now();

    /** A file lock is held by a whole JVM, so its threads need another. */
    private static final Object IN_JVM = new Object();

    private final Path folder;
    private final Path entries;
    private final Map<String, List<Path>> earlier = new ConcurrentHashMap<>();
    private final AtomicInteger added = new AtomicInteger();

    private interface Work {
        void run() throws IOException;
    }

    private ReportFolder(Path folder) {
        this.folder = folder;
        entries = folder.resolve("entries");
    }

    static ReportFolder open(Path path) throws IOException {
        ReportFolder opened = new ReportFolder(path);
        Files.createDirectories(opened.entries);
        opened.locked(() -> {
            for (Path entry : opened.list("")) {
                if (Files.getLastModifiedTime(entry).toInstant().isBefore(LOADED)) {
                    opened.earlier
                            .computeIfAbsent(keyIn(entry), key -> new ArrayList<>())
                            .add(entry);
                }
            }
        });
        return opened;
    }

    void forgetEarlier(String test) throws IOException {
        List<Path> stale = earlier.isEmpty() ? null : earlier.remove(keyOf(test));
        if (stale != null) {
            locked(() -> {
                for (Path entry : stale) {
                    Files.deleteIfExists(entry);
                }
            });
        }
    }

    void add(String test, FailedTest failure) throws IOException {
        // Names sort in the order of failure.
        String name = String.format(
                Locale.ROOT,
                "%013d-%09d-%s_%s",
                System.currentTimeMillis(),
                added.incrementAndGet(),
                UUID.randomUUID(),
                keyOf(test));
        for (Document document : Document.values()) {
            String fragment = document.entry(failure);
            locked(() -> write(entries.resolve(name + document.extension()), fragment));
        }
    }

    void publish() throws IOException {
        locked(() -> {
            for (Document document : Document.values()) {
                List<Path> all = list(document.extension());
                StringBuilder body = new StringBuilder();
                int shown = 0;
                for (long bytes = 0; shown < all.size(); shown++) {
                    bytes += Files.size(all.get(shown));
                    if (shown == Document.MAX_ENTRIES || bytes > document.maxBytes()) {
                        break;
                    }
                    body.append(Files.readString(all.get(shown)));
                }
                write(folder.resolve(document.fileName()), document.whole(all.size(), shown, body.toString()));
            }
        });
    }

    private List<Path> list(String extension) throws IOException {
        try (Stream<Path> files = Files.list(entries)) {
            return files.filter(file -> file.toString().endsWith(extension))
                    .sorted()
                    .toList();
        }
    }

    private void locked(Work work) throws IOException {
        synchronized (IN_JVM) {
            // A test may leave its thread interrupted, which would close the channel.
            boolean interrupted = Thread.interrupted();
            try (FileChannel channel =
                    FileChannel.open(folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                work.run();
            } finally {
                if (interrupted) {
                    Thread.currentThread().interrupt();
                }
            }
        }
    }

    /** Not {@code writeString}, which refuses the half of a surrogate pair that a cut can leave. */
    private static void write(Path file, String text) throws IOException {
        Files.write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Modules and JDKs that run a test of one name keep separate entries. */
    private static String keyOf(String test) {
        return UUID.nameUUIDFromBytes((Path.of("").toAbsolutePath() + "\n" + Runtime.version() + "\n" + test)
                        .getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    private static String keyIn(Path entry) {
        return entry.getFileName().toString().replaceAll("^[^_]*+_|\\.[a-z]++$", "");
    }
}
