package dev.floatproof.agent;

import dev.floatproof.agent.BaselineFile.Errors;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import dev.floatproof.internal.report.Counts;
import dev.floatproof.internal.report.Fact;
import dev.floatproof.internal.report.Report;
import dev.floatproof.internal.report.Reports;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * Checks each test's errors against those recorded, or records them. A place is known by its test and by what it
 * expects, and not by its line, so edits that move it change nothing. The verdict waits for the test's end, since only
 * then is it known whether the place expected the same values as before.
 */
final class Baseline {
    /** An error may grow to this many times the recorded one, or to this many ULPs. */
    private static final int GROWTH = 16;

    private final Path file;
    private final boolean updates;
    private final NavigableMap<String, NavigableMap<String, Errors>> recorded;
    private final NavigableMap<String, NavigableMap<String, Errors>> seen = new TreeMap<>();

    /** Tests that threw, and so may not have reached all their places. */
    private final Set<String> cutShort = new HashSet<>();

    private long checked;
    private long changed;
    private long unknown;

    Baseline(Path file, boolean updates) throws IOException {
        this.file = file.toAbsolutePath();
        this.updates = updates;
        if (!updates && !Files.exists(file)) {
            throw new IllegalArgumentException(
                    "the baseline " + this.file + " does not exist; record it with -Dfloatproof.baseline.update=true");
        }
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException("the baseline " + this.file + " is a folder, and must be a file");
        }
        recorded = readIfPresent();
    }

    /** Throws if a test that returned has an error far past the recorded one. */
    synchronized void take(TestRun test, boolean returned) {
        if (!returned) {
            cutShort.add(test.name());
        } else if (updates) {
            NavigableMap<String, Errors> places = seen.computeIfAbsent(test.name(), _ -> new TreeMap<>());
            BaselineEntry.allOf(test).forEach(entry -> places.merge(entry.digest(), entry.errors(), Errors::max));
        } else {
            check(test);
        }
    }

    /** Writes the file if it is to be updated, and returns a line that says what was done. */
    synchronized String finish() throws IOException {
        if (!updates) {
            return "checked " + Counts.of(checked, "place") + " against the baseline; skipped " + changed
                    + " whose expected values have changed, and " + unknown + " in tests that it does not have";
        }
        Path folder = Files.createDirectories(Objects.requireNonNull(file.getParent()));
        // The lock lies elsewhere, since the file itself is replaced and its folder is under version control.
        Path lock = Path.of(
                System.getProperty("java.io.tmpdir"),
                "floatproof-"
                        + UUID.nameUUIDFromBytes(folder.toRealPath()
                                .resolve(file.getFileName())
                                .toString()
                                .getBytes(StandardCharsets.UTF_8))
                        + ".lock");
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            NavigableMap<String, NavigableMap<String, Errors>> all = readIfPresent();
            String before = Files.exists(file) ? BaselineFile.text(all) : "";
            seen.forEach((test, places) -> {
                NavigableMap<String, Errors> old = all.put(test, places);
                if (old != null && cutShort.contains(test)) {
                    old.forEach(places::putIfAbsent);
                }
            });
            String after = BaselineFile.text(all);
            if (after.equals(before)) {
                return "the baseline " + file + " is up to date";
            }
            Path draft = file.resolveSibling(file.getFileName() + ".new");
            Files.writeString(draft, after);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            return "recorded "
                    + Counts.of(seen.values().stream().mapToInt(Map::size).sum(), "place") + " in the baseline "
                    + file;
        }
    }

    private void check(TestRun test) {
        NavigableMap<String, Errors> places = recorded.get(test.name());
        double largest = test.places().stream()
                .mapToDouble(place -> Math.abs(place.largest.expected()))
                .max()
                .orElse(0);
        for (BaselineEntry entry : BaselineEntry.allOf(test)) {
            Errors then = places == null ? null : places.get(entry.digest());
            if (then == null) {
                unknown += places == null ? 1 : 0;
                changed += places == null ? 0 : 1;
                continue;
            }
            checked++;
            PlaceErrors place = entry.inUlps();
            PlaceErrors.Pair atZero = entry.atZero().worstAtZero;
            if (place.ulps > GROWTH * Math.max(then.ulps(), 1)) {
                throw failure(
                        place,
                        place.worstInUlps,
                        Counts.of(BaselineFile.roundedUp(then.ulps()), "ULP"),
                        Counts.of(BaselineFile.roundedUp(place.ulps), "ULP"));
            }
            // A zero has no scale of its own, so it takes the test's, or else that of one.
            if (atZero.gap() > GROWTH * Math.max(then.atZero(), atZero.ulpAt(largest > 0 ? largest : 1))) {
                throw failure(
                        entry.atZero(),
                        atZero,
                        BaselineFile.roundedUp(then.atZero()),
                        BaselineFile.roundedUp(atZero.gap()));
            }
        }
    }

    private AssertionError failure(PlaceErrors place, PlaceErrors.Pair pair, String then, String now) {
        FloatFormat format = pair.isFloat() ? FloatFormat.BINARY32 : FloatFormat.BINARY64;
        List<Fact> facts = Reports.of(
                        ScalarMismatch.of(format.round(pair.actual()), pair.expected(), new Criterion.Equal()))
                .facts();
        Report report = new Report(
                        "the error at " + place.describe() + " has grown from at most " + then + " to about " + now
                                + ", though it is still inside the assertion's tolerance",
                        facts.stream()
                                .filter(fact -> !fact.key().equals("passes at"))
                                .toList())
                .plus(List.of(
                        Fact.of("baseline", file.toString()),
                        Fact.of("to accept", "run with -Dfloatproof.baseline.update=true, and commit that file")));
        AssertionError error = new AssertionError("Floatproof: " + report);
        error.setStackTrace(IntStream.of(place.site, place.testLine)
                .distinct()
                .filter(site -> site != Site.NONE)
                .mapToObj(site -> Site.get(site).frame())
                .toArray(StackTraceElement[]::new));
        return error;
    }

    private NavigableMap<String, NavigableMap<String, Errors>> readIfPresent() throws IOException {
        return Files.exists(file) ? BaselineFile.read(file) : new TreeMap<>();
    }
}
