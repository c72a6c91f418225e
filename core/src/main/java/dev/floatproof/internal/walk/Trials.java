package dev.floatproof.internal.walk;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a walk has assumed. A pair of objects is taken as equal from its first visit on, which ends cycles. A trial asks
 * whether two elements could be partners: its first difference ends it, unreported, and undoes what it assumed.
 */
final class Trials {
    private final boolean repeatsCount;
    private final Map<Visit, Visit> assumed = new HashMap<>();
    private final List<Visit> trail = new ArrayList<>();
    private final Deque<Open> open = new ArrayDeque<>(1);
    private final Map<Visit, Scope> refuted = new HashMap<>();
    private long begun;
    private boolean failed;

    private record Open(int trailSize, long number) {}

    /** With {@code repeatsCount}, a pair that is reached again is gone through again, unless it is reached from itself. */
    Trials(boolean repeatsCount) {
        this.repeatsCount = repeatsCount;
    }

    /** Returns true if the pair has to be compared. A way back to an enclosing pair ends there, whatever the rules. */
    boolean assumeEqual(Visit visit) {
        Visit latest = assumed.putIfAbsent(visit, visit);
        for (Visit other = latest; other != null; other = other.earlier) {
            if (other.isOpen || (!repeatsCount && other.scope.equals(visit.scope))) {
                return false;
            }
        }
        if (latest != null) {
            visit.earlier = repeatsCount ? null : latest;
            assumed.put(visit, visit);
        }
        if (isActive()) {
            trail.add(visit);
            failed = !refuted.isEmpty() && visit.scope.equals(refuted.get(visit));
        }
        return !failed;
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
        while (!passed && trail.size() > trial.trailSize) {
            Visit visit = trail.removeLast();
            // An open visit led to the difference. Without this note, trials within trials would repeat exponentially.
            if (visit.isOpen && begun > trial.number) {
                refuted.put(visit, visit.scope);
            }
            assumed.compute(visit, (same, latest) -> visit.earlier);
        }
        if (!isActive()) {
            trail.clear();
        }
        return passed;
    }
}
