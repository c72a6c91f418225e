package dev.floatproof.internal.check;

import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Place;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a document may have a NaN in disguise: JavaScript writes one as null, pandas as an empty cell and people as
 * N/A. A null or a word is harmless only in a column of text, which is one that has words and no floats.
 */
final class MissingNumbers {
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(nan|inf|infinity)");

    private final boolean refusesNaN;

    /** For each name that holds floats, their positions in its rows. */
    private final Map<@Nullable Object, BitSet> floats = new HashMap<>();

    private final Set<Column> withWords = new HashSet<>();
    private final Map<Column, Hole> firstHoles = new LinkedHashMap<>();

    /** All that the same keys lead to and, in an array of rows, that has one position. */
    private record Column(List<String> keys, OptionalInt position) {
        static Column of(Place place) {
            return new Column(
                    place.steps().stream()
                            .filter(step -> !step.isElement())
                            .map(step -> String.valueOf(step.step()))
                            .toList(),
                    place.positionInRow());
        }
    }

    private record Hole(@Nullable String text, Place place) {}

    /** A check that a NaN would pass minds only the holes among floats. */
    MissingNumbers(boolean refusesNaN) {
        this.refusesNaN = refusesNaN;
    }

    void addFloat(Place place) {
        BitSet positions = floatsUnderNameOf(place);
        place.positionInRow().ifPresent(positions::set);
    }

    void addFloats(Place array, long from, long to) {
        BitSet positions = floatsUnderNameOf(array);
        if (array.isElement()) {
            positions.set(Math.toIntExact(from), Math.toIntExact(to));
        }
    }

    void addOther(@Nullable String text, Place place) {
        Column column = Column.of(place);
        firstHoles.putIfAbsent(column, new Hole(text, place));
        if (text != null
                && !withWords.contains(column)
                && !NOT_FINITE.matcher(text).matches()) {
            withWords.add(column);
        }
    }

    Optional<String> first() {
        return firstHoles.entrySet().stream()
                .filter(entry ->
                        isAmongFloats(entry.getValue().place()) || (refusesNaN && !withWords.contains(entry.getKey())))
                .map(Map.Entry::getValue)
                .map(hole -> Excerpts.of(hole.text()) + " at " + hole.place()
                        + " (a float may be missing there; if none belongs, ignore that path)")
                .findFirst();
    }

    private BitSet floatsUnderNameOf(Place place) {
        return floats.computeIfAbsent(place.lastNamed().step(), _ -> new BitSet());
    }

    /** Only the last name counts, since the keys above it may be the ids of records. */
    private boolean isAmongFloats(Place place) {
        BitSet positions = floats.get(place.lastNamed().step());
        return positions != null && place.positionInRow().stream().allMatch(positions::get);
    }
}
