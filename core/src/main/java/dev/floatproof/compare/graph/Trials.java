package dev.floatproof.compare.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a walk has assumed. A pair of objects is taken as equal from its first visit on, which ends cycles. A trial asks
 * whether two elements could be partners: its first difference ends it, unreported, and undoes what it assumed.
 */
final class Trials {
    private final Set<Visit> assumed = new HashSet<>();
    private final List<Visit> trail = new ArrayList<>();
    private final Deque<Open> open = new ArrayDeque<>(1);
    private final Set<Visit> refuted = new HashSet<>();
    private long begun;
    private boolean failed;

    private record Open(int trailSize, long number) {}

    /** Returns true if the pair is new, and so has to be compared. */
    boolean assumeEqual(Visit visit) {
        if (isActive() && refuted.contains(visit)) {
            failed = true;
            return false;
        }
        boolean isNew = assumed.add(visit);
        if (isNew && isActive()) {
            trail.add(visit);
        }
        return isNew;
    }

    boolean isActive() {
        return !open.isEmpty();
    }

    boolean hasFailed() {
        return failed;
    }

    /** Fails the innermost trial. Returns false if there is none, so that the difference must be reported. */
    boolean failCurrent() {
        failed = isActive();
        return failed;
    }

    void begin() {
        open.push(new Open(trail.size(), ++begun));
    }

    /** Ends the innermost trial and returns whether it found no difference. */
    boolean end() {
        Open trial = open.pop();
        boolean passed = !failed;
        failed = false;
        if (!passed) {
            List<Visit> undone = trail.subList(trial.trailSize, trail.size());
            // Trials within trials would otherwise be repeated exponentially often.
            if (begun > trial.number && !undone.isEmpty()) {
                refuted.add(undone.get(0));
            }
            undone.forEach(assumed::remove);
            undone.clear();
        } else if (!isActive()) {
            trail.clear();
        }
        return passed;
    }
}
