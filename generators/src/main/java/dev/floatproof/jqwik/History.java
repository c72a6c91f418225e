package dev.floatproof.jqwik;

import dev.floatproof.format.FloatValue;
import dev.floatproof.jqwik.arity.ArityHook;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** What a run has drawn: the last few values, for the next to relate to, its decks and its current theme. */
final class History {
    private static final int LENGTH = 4;

    /**
     * jqwik draws all of a property's parameters from one {@code Random}. Keyed by that, a history depends only on the
     * seed, so a run replays whatever else its thread does.
     */
    private static final ThreadLocal<Map<Random, History>> BY_SOURCE = ThreadLocal.withInitial(WeakHashMap::new);

    /** Bounds the memory of a long run. */
    private static final int MAX_SEEN = 1 << 16;

    final Decks decks;

    /** How many draws make one try, or 0 if that is not known. */
    private final int arity;

    private final Set<FloatValue> seen = new HashSet<>();
    List<FloatValue> lastSequence = List.of();

    private final FloatValue[] recent = new FloatValue[LENGTH];
    private long count;
    private @Nullable Episode episode;
    private long episodeStart;

    /**
     * Some draws under one theme: one try or, where the length of a try is not known, enough to cover one.
     *
     * @param variant a number from 0 up to 1 that picks the theme's magnitude or factor
     */
    record Episode(Theme theme, int length, ValueKind kind, double variant) {}

    History(Decks decks, int arity) {
        this.decks = decks;
        this.arity = arity;
    }

    static History of(Random source) {
        return BY_SOURCE.get().computeIfAbsent(source, _ -> new History(new Decks(), ArityHook.arity()));
    }

    void add(FloatValue value) {
        recent[(int) (count++ % LENGTH)] = value;
    }

    /** Returns whether a value would only repeat an earlier try, as it does where it is the whole try. */
    boolean isSpent(FloatValue value) {
        return arity == 1 && (seen.size() < MAX_SEEN ? !seen.add(value) : seen.contains(value));
    }

    /** Returns whether the values before the next are known to belong to other tries. */
    boolean startsTry() {
        return arity > 0 && drawsInEpisode() == 0;
    }

    boolean isEmpty() {
        return count == 0;
    }

    /** Returns the value drawn so many steps ago, or the oldest that is known. */
    FloatValue ago(int steps) {
        return recent[(int) (Math.max(count - steps, 0) % LENGTH)];
    }

    /** Mostly the latest value, which is the previous parameter. */
    FloatValue pick(Random random) {
        return ago(random.nextInt(3) == 0 ? 1 + random.nextInt(LENGTH) : 1);
    }

    Episode episode(Random random) {
        if (episode == null || drawsInEpisode() >= episode.length()) {
            Theme dealt = arity == 1 ? Theme.FREE : decks.deal(Theme.BY_WEIGHT, random);
            Theme theme = dealt == Theme.SCALED_COPY && (arity == 2 || arity == 3) ? Theme.FREE : dealt;
            episodeStart = count;
            episode = new Episode(
                    theme,
                    arity > 0 ? arity : random.nextInt(3, 7) + (theme == Theme.SCALED_COPY ? 4 : 0),
                    theme == Theme.SAME_KIND ? decks.deal(ValueKind.BY_WEIGHT, random) : ValueKind.EVERYDAY,
                    decks.share(theme, NotableValues.EXTREMES, random));
        }
        return episode;
    }

    long drawsInEpisode() {
        return count - episodeStart;
    }
}
