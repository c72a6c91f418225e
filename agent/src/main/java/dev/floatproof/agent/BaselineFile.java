package dev.floatproof.agent;

import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import java.io.IOException;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The text of a baseline. After a line with the version, each line has a test method, a digest of the values that it
 * expected at one place, the greatest error there in ULPs, and the greatest gap where it expected zero. The last line
 * is {@code end}. Tabs part the columns, and a line that starts with {@code #} is a comment.
 */
final class BaselineFile {
    private static final String MAGIC = "floatproof-baseline ";
    private static final int VERSION = 1;
    private static final String END = "end";
    private static final Pattern DIGEST = Pattern.compile("[0-9a-f]{16}");

    record Errors(double ulps, double atZero) {
        Errors max(Errors other) {
            return new Errors(Math.max(ulps, other.ulps), Math.max(atZero, other.atZero));
        }
    }

    private BaselineFile() {}

    /** Returns the errors by test and then by digest. */
    static NavigableMap<String, NavigableMap<String, Errors>> read(Path file) throws IOException {
        List<String> lines = new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                .replaceFirst("^\uFEFF", "")
                .lines()
                .map(String::strip)
                .toList();
        NavigableMap<String, NavigableMap<String, Errors>> tests = new TreeMap<>();
        boolean hasBegun = false;
        boolean hasEnded = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            if (hasEnded) {
                throw damaged(file, "line " + (i + 1) + " comes after its end");
            }
            if (!hasBegun) {
                requireVersion(file, line);
                hasBegun = true;
            } else if (line.equals(END)) {
                hasEnded = true;
            } else {
                add(tests, line.split("\t", -1), file, i + 1);
            }
        }
        if (!hasEnded) {
            throw damaged(file, "it is cut short, with no \"" + END + "\" line");
        }
        return tests;
    }

    static String text(NavigableMap<String, NavigableMap<String, Errors>> tests) {
        StringBuilder text = new StringBuilder(MAGIC + VERSION
                + "\n# test, digest of its expected values, error in ULPs, gap where zero is expected\n");
        tests.forEach((test, places) -> places.forEach((digest, errors) -> text.append(
                test + "\t" + digest + "\t" + roundedUp(errors.ulps) + "\t" + roundedUp(errors.atZero) + "\n")));
        return text + END + "\n";
    }

    /** Two digits, so that a small change leaves the file as it is. What was read from a file keeps its digits. */
    static String roundedUp(double error) {
        return Decimals.text(
                FloatValue.of(Math.min(error, 1e308)).shortestDecimal().round(new MathContext(2, RoundingMode.UP)));
    }

    private static void requireVersion(Path file, String line) {
        if (!line.matches(MAGIC + "[0-9]{1,9}")) {
            throw damaged(file, "it does not begin with \"" + MAGIC + VERSION + "\"");
        }
        if (!line.equals(MAGIC + VERSION)) {
            throw new IllegalArgumentException("the baseline " + file + " has version " + line.substring(MAGIC.length())
                    + ", and this Floatproof reads only version " + VERSION + "; use a newer agent");
        }
    }

    private static void add(
            NavigableMap<String, NavigableMap<String, Errors>> tests, String[] columns, Path file, int number) {
        try {
            if (columns.length == 4 && DIGEST.matcher(columns[1]).matches()) {
                Errors errors = new Errors(Double.parseDouble(columns[2]), Double.parseDouble(columns[3]));
                if (errors.ulps >= 0 && errors.atZero >= 0 && Double.isFinite(Math.max(errors.ulps, errors.atZero))) {
                    tests.computeIfAbsent(columns[0], _ -> new TreeMap<>()).merge(columns[1], errors, Errors::max);
                    return;
                }
            }
        } catch (NumberFormatException notANumber) {
            throw damaged(file, "line " + number + " has an error that is no number");
        }
        throw damaged(
                file,
                "line " + number
                        + (columns[0].startsWith("<<<<<<<")
                                ? " is a merge conflict"
                                : " is not a test, a digest and two errors, with tabs between them"));
    }

    private static IllegalArgumentException damaged(Path file, String cause) {
        return new IllegalArgumentException(
                "the baseline " + file + " is damaged: " + cause + "; restore it, or delete it and record it again");
    }
}
