package dev.floatproof.internal.check;

import dev.floatproof.internal.mismatch.Excerpts;
import dev.floatproof.internal.mismatch.Place;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a document has a null or a word under a name that elsewhere holds floats. JavaScript writes NaN as null
 * and pandas as an empty cell, so such a hole is no proof of a finite number.
 */
final class MissingNumbers {
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(nan|inf|infinity)");

    private final Set<@Nullable Object> namesOfFloats = new HashSet<>();
    private final Map<@Nullable Object, Hole> firstByName = new LinkedHashMap<>();

    private record Hole(@Nullable String text, Place place) {}

    void addFloat(Place place) {
        namesOfFloats.add(place.lastNamed().step());
    }

    /** A word among the elements of an array may be the label of a row, unless it spells a NaN or an infinity. */
    void addOther(@Nullable String text, Place place) {
        if (text == null || !place.isElement() || NOT_FINITE.matcher(text).matches()) {
            firstByName.putIfAbsent(place.lastNamed().step(), new Hole(text, place));
        }
    }

    Optional<String> first() {
        return firstByName.entrySet().stream()
                .filter(entry -> namesOfFloats.contains(entry.getKey()))
                .map(entry -> Excerpts.of(entry.getValue().text()) + " at "
                        + entry.getValue().place())
                .findFirst();
    }
}
