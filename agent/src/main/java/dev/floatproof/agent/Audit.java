package dev.floatproof.agent;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/** The places and test methods of one JVM, and of all that have shared its folder. */
final class Audit {
    private static final String METHOD = "method\t";
    private static final String END = "end";

    /** By test class. */
    private final Map<String, Part> parts = new HashMap<>();

    /**
     * What is known of some tests.
     *
     * @param methods whether each test method was seen to compare floats
     */
    record Part(Map<String, Boolean> methods, Map<String, AuditedPlace> places) {
        Part() {
            this(new TreeMap<>(), new TreeMap<>());
        }

        void add(AuditedPlace place) {
            places.merge(place.test() + " " + place.place(), place, AuditedPlace::and);
        }
    }

    synchronized void add(TestRun test) {
        Part part = parts.computeIfAbsent(test.testClass, _ -> new Part());
        part.methods.merge(test.name(), test.hasComparedFloats, Boolean::logicalOr);
        test.places().forEach(place -> part.add(AuditedPlace.of(test.name(), place)));
    }

    /** Replaces what a folder has of the test classes that ran, and returns all that it then holds. */
    synchronized Part mergeInto(Path folder) throws IOException {
        Files.createDirectories(folder);
        Part all = new Part();
        Set<Path> own = new HashSet<>();
        for (Map.Entry<String, Part> entry : parts.entrySet()) {
            Part part = entry.getValue();
            Path file = folder.resolve(UUID.nameUUIDFromBytes(entry.getKey().getBytes(StandardCharsets.UTF_8))
                    .toString());
            StringBuilder text = new StringBuilder();
            part.methods.forEach((method, isSeen) -> text.append(METHOD + isSeen + "\t" + method + "\n"));
            part.places.values().forEach(place -> text.append(place.toLine()).append('\n'));
            Files.writeString(file, text + END);
            own.add(file);
            all.methods.putAll(part.methods);
            all.places.putAll(part.places);
        }
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(other -> !own.contains(other)).toList()) {
                read(
                        new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                                .lines()
                                .toList(),
                        all);
            }
        }
        return all;
    }

    /** A file that a killed JVM cut short is passed over. */
    private static void read(List<String> lines, Part all) {
        for (String line : !lines.isEmpty() && lines.getLast().equals(END)
                ? lines.subList(0, lines.size() - 1)
                : List.<String>of()) {
            if (line.startsWith(METHOD)) {
                String[] columns = line.split("\t", 3);
                all.methods.put(columns[2], Boolean.parseBoolean(columns[1]));
            } else {
                all.add(AuditedPlace.parse(line));
            }
        }
    }
}
