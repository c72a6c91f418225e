package dev.floatproof.jqwik;

import dev.floatproof.format.FloatValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.WeakHashMap;

/** The last few values drawn, for the next to relate to. */
final class History {
    private static final int LENGTH = 4;

    /**
     * jqwik draws all of a property's parameters from one {@code Random}. Keyed by that, a history depends only on the
     * seed, so a run replays whatever else its thread does.
     */
    private static final ThreadLocal<Map<Random, History>> BY_SOURCE = ThreadLocal.withInitial(WeakHashMap::new);

    private final List<FloatValue> recent = new ArrayList<>(LENGTH + 1);
    private List<FloatValue> lastSequence = List.of();
    private Kind lastKind = Kind.EVERYDAY;

    static History of(Random source) {
        return BY_SOURCE.get().computeIfAbsent(source, unused -> new History());
    }

    void add(FloatValue value) {
        recent.add(0, value);
        if (recent.size() > LENGTH) {
            recent.remove(LENGTH);
        }
    }

    boolean isEmpty() {
        return recent.isEmpty();
    }

    /** Mostly the latest value, which is the previous parameter. */
    FloatValue pick(Random random) {
        return recent.get(random.nextInt(3) == 0 ? random.nextInt(recent.size()) : 0);
    }

    FloatValue beforeLast() {
        return recent.get(Math.min(1, recent.size() - 1));
    }

    Kind lastKind() {
        return lastKind;
    }

    Kind remember(Kind kind) {
        lastKind = kind;
        return kind;
    }

    List<FloatValue> lastSequence() {
        return lastSequence;
    }

    List<FloatValue> rememberSequence(List<FloatValue> sequence) {
        lastSequence = sequence;
        return sequence;
    }
}
