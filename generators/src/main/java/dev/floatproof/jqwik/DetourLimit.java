package dev.floatproof.jqwik;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the shrinking of one sample. Where candidates break an assumption, jqwik explores their candidates too, and
 * would go through a whole search tree. Progress is free; only going back to a farther state is counted.
 */
final class DetourLimit {
    private static final int MAX_DETOURS = 50;

    private @Nullable Set<Shrinking<?>> seen;
    private long @Nullable [] nearest;
    private int detours;

    synchronized boolean allows(Shrinking<?> state) {
        if (seen == null) {
            seen = new HashSet<>();
        }
        long[] distance = state.distance();
        if (nearest == null || Arrays.compare(distance, nearest) < 0) {
            nearest = distance;
        } else if (!seen.contains(state) && ++detours > MAX_DETOURS) {
            return false;
        }
        seen.add(state);
        return true;
    }
}
