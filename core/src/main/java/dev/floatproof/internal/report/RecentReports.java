package dev.floatproof.internal.report;

import dev.floatproof.internal.mismatch.Mismatch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Finds the data behind a report's text, for the page of a whole run. Text is all that survives Hamcrest's error and
 * the copies that soft assertions make. Nothing is kept until {@link #start} is called.
 */
public final class RecentReports {
    private static final int CAPACITY = 256;
    private static final Map<String, Mismatch> BY_TEXT = new LinkedHashMap<>();
    private static volatile boolean started;

    private RecentReports() {}

    /** Keeps the latest reports from now on. */
    public static void start() {
        started = true;
    }

    /** Returns the mismatches whose whole reports stand in a text, in the order of the text. */
    public static List<Mismatch> foundIn(String text) {
        String flat = unindent(text);
        Map<Integer, Mismatch> found = new TreeMap<>();
        synchronized (BY_TEXT) {
            BY_TEXT.forEach((report, mismatch) -> found.put(flat.indexOf(report), mismatch));
        }
        found.remove(-1);
        return List.copyOf(found.values());
    }

    static void add(String text, Mismatch mismatch) {
        if (started) {
            String key = unindent(text);
            synchronized (BY_TEXT) {
                BY_TEXT.remove(key);
                BY_TEXT.put(key, mismatch);
                if (BY_TEXT.size() > CAPACITY) {
                    BY_TEXT.remove(BY_TEXT.keySet().iterator().next());
                }
            }
        }
    }

    private static String unindent(String text) {
        return text.lines().map(String::strip).collect(Collectors.joining("\n"));
    }
}
