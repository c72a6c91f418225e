package dev.floatproof.junit.run;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;

/**
 * The report's files. Each test has at most one entry under {@code entries}, and the documents are put together from all
 * the entries under a file lock, so any number of JVMs can share a folder.
 */
final class ReportFolder {
    /** A file lock is held by a whole JVM, so its threads need another. */
    private static final Object IN_JVM = new Object();

    /** What this JVM has written. A build tool runs a failed test again through a new launcher, and so a new listener. */
    private static final Map<Path, FailedTest> WRITTEN = new ConcurrentHashMap<>();

    private static final String EXTENSION = ".entry";

    private final Path folder;
    private final Path entries;

    /** The ids of the tests that earlier runs, from this directory and on this JDK, left an entry for. */
    private final NavigableSet<String> earlier = new ConcurrentSkipListSet<>();

    private interface Work {
        void run() throws IOException;
    }

    private ReportFolder(Path folder) {
        this.folder = folder;
        entries = folder.toAbsolutePath().resolve("entries");
    }

    static ReportFolder open(Path path) throws IOException {
        ReportFolder opened = new ReportFolder(path);
        Files.createDirectories(opened.entries);
        opened.locked(() -> opened.readAll().forEach((file, failure) -> {
            if (file.equals(opened.fileOf(failure.id())) && !WRITTEN.containsKey(file)) {
                opened.earlier.add(failure.id());
            }
        }));
        return opened;
    }

    /** Forgets what earlier runs said of a test, and with {@code andBelow} of every test inside it. */
    void forgetEarlier(String id, boolean andBelow) throws IOException {
        List<String> stale = new ArrayList<>(andBelow ? earlier.subSet(id + "/", id + "0") : List.of());
        stale.add(id);
        for (String test : stale) {
            if (earlier.remove(test)) {
                locked(() -> Files.deleteIfExists(fileOf(test)));
            }
        }
    }

    void add(FailedTest failure) throws IOException {
        Path file = fileOf(failure.id());
        earlier.remove(failure.id());
        WRITTEN.put(file, failure);
        locked(() -> write(file, failure.serialized()));
    }

    /** Marks a test as flaky if it has failed in this JVM. */
    void notePass(String id) throws IOException {
        FailedTest failure = WRITTEN.isEmpty() ? null : WRITTEN.get(fileOf(id));
        if (failure != null) {
            add(failure.asFlaky());
        }
    }

    void publish() throws IOException {
        publish(Optional::empty);
    }

    /** The agent's audit is kept in a file, so that a fork which ends later leaves it on the page. */
    void publish(AgentPage.Audit audit) throws IOException {
        locked(() -> {
            Path kept = entries.resolve("audit.html");
            Optional<String> made = audit.make();
            if (made.isPresent()) {
                write(kept, made.get());
            }
            String ending = Files.exists(kept) ? new String(Files.readAllBytes(kept), StandardCharsets.UTF_8) : "";
            List<FailedTest> all = readAll().values().stream()
                    .sorted(Comparator.comparing(FailedTest::name))
                    .toList();
            for (Document document : Document.values()) {
                write(folder.resolve(document.fileName()), document.of(all, document == Document.HTML ? ending : ""));
            }
        });
    }

    private Map<Path, FailedTest> readAll() throws IOException {
        Map<Path, FailedTest> all = new TreeMap<>();
        try (Stream<Path> files = Files.list(entries)) {
            for (Path file :
                    files.filter(name -> name.toString().endsWith(EXTENSION)).toList()) {
                FailedTest.parse(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .ifPresent(failure -> all.put(file, failure));
            }
        }
        return all;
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

    /** Modules and JDKs that run a test of one id keep separate entries. */
    private Path fileOf(String id) {
        String key = Path.of("").toAbsolutePath() + "\n" + Runtime.version().feature() + "\n" + id;
        return entries.resolve(UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)) + EXTENSION);
    }
}
