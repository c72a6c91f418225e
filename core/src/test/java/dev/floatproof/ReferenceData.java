package dev.floatproof;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Answers computed outside the project, from the folder that {@code -Dfloatproof.data} names. */
public final class ReferenceData {
    private ReferenceData() {}

    /** Returns a file's lines split into fields, or skips the test if there is no folder. */
    public static List<String[]> rows(String file, String separator, int headerLines) throws IOException {
        String folder = System.getProperty("floatproof.data", "");
        assumeFalse(folder.isBlank(), "floatproof.data is not set");
        return Files.readAllLines(Path.of(folder, file)).stream()
                .skip(headerLines)
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(separator, -1))
                .toList();
    }
}
