package dev.floatproof.internal.mismatch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a value lies inside a structure. Text is made only when a report asks for it. */
public final class Place {
    /** The compared object itself. */
    public static final Place ROOT = new Place(null, "", Kind.FIELD, null);

    private static final int STEPS_SHOWN = 12;
    private static final int LENGTH_SHOWN = 100;

    private enum Kind {
        FIELD,
        INDEX,
        VALUE_OF_KEY,
        KEY_ITSELF,
        IN_TEXT
    }

    private final @Nullable Place parent;
    private final @Nullable Object step;
    private final Kind kind;
    private final @Nullable Class<?> addedBy;
    private final boolean isInKey;

    private Place(@Nullable Place parent, @Nullable Object step, Kind kind, @Nullable Class<?> addedBy) {
        this.parent = parent;
        this.step = step;
        this.kind = kind;
        this.addedBy = addedBy;
        isInKey = kind == Kind.KEY_ITSELF || (parent != null && parent.isInKey);
    }

    /** Returns the place of a field; {@code addedBy} is the collection class that has it besides its elements, if any. */
    public Place field(String name, @Nullable Class<?> addedBy) {
        return new Place(this, name, Kind.FIELD, addedBy);
    }

    /** Returns the place of an element. */
    public Place index(int index) {
        return new Place(this, index, Kind.INDEX, null);
    }

    /** Returns a place in a text, such as {@code line 3}. */
    public Place inText(String part) {
        return new Place(this, part, Kind.IN_TEXT, null);
    }

    /** Returns the place of a map's value. */
    public Place valueOf(@Nullable Object key) {
        return new Place(this, key, Kind.VALUE_OF_KEY, null);
    }

    /** Returns the place of the key whose value lies here. */
    public Place key() {
        return new Place(this, "{key}", Kind.KEY_ITSELF, null);
    }

    /** Returns whether this lies inside the key of a map. */
    public boolean isInKey() {
        return isInKey;
    }

    /** Returns the last field's name, index or key. */
    public @Nullable Object step() {
        return step;
    }

    /** Returns this place, or the nearest above it that is no element: the name that a column or an array goes by. */
    public Place lastNamed() {
        Place place = this;
        while (place.kind == Kind.INDEX && place.parent != null) {
            place = place.parent;
        }
        return place;
    }

    /** Returns whether the last step is an index. */
    public boolean isElement() {
        return kind == Kind.INDEX;
    }

    /** Returns the last index, if the step before it is an index too. */
    public OptionalInt positionInRow() {
        return parent != null && parent.isElement() && isElement() && step instanceof Integer position
                ? OptionalInt.of(position)
                : OptionalInt.empty();
    }

    /** Returns whether the last step is a field. */
    public boolean isField() {
        return kind == Kind.FIELD;
    }

    /** Returns whether the same fields and keys lead to another place, whatever the indexes between them. */
    public boolean isLike(Place other) {
        Place mine = this;
        Place theirs = other;
        for (; mine != null && theirs != null; mine = mine.parent, theirs = theirs.parent) {
            if (mine.kind != theirs.kind || (mine.kind != Kind.INDEX && !Objects.equals(mine.step, theirs.step))) {
                return false;
            }
        }
        return mine == theirs;
    }

    /** Returns the path with a star for every index. */
    public String withAnyIndex() {
        return Excerpts.shorten(join(steps(), "", true), LENGTH_SHOWN);
    }

    /** Returns whether nothing but indexes lead here. */
    public boolean isCell() {
        return kind == Kind.INDEX && steps().stream().allMatch(place -> place.kind == Kind.INDEX);
    }

    /** Returns the outermost collection class in whose own fields this lies. */
    public Optional<Class<?>> addedBy() {
        return steps().stream()
                .<Class<?>>flatMap(place -> Stream.ofNullable(place.addedBy))
                .findFirst();
    }

    /** Returns a rule's path for this field or key in every element. An element itself has none. */
    public Optional<String> asRule() {
        List<Place> steps = steps();
        if (isRoot() || kind == Kind.INDEX || kind == Kind.IN_TEXT) {
            return Optional.empty();
        }
        return Optional.of(steps.size() > STEPS_SHOWN / 2 ? join(List.of(this), "**", true) : join(steps, "", true));
    }

    /** Returns whether this is the compared object itself. */
    public boolean isRoot() {
        return parent == null;
    }

    /** Returns whether the last field, index or key has this name, as it is or as a report escapes it. */
    public boolean isNamed(String name) {
        String text = Excerpts.plain(step);
        return text.equals(name)
                || (name.contains("\\u") && Excerpts.ascii(text).equals(name));
    }

    /** Returns a path such as {@code bodies[3].position}, with the middle of a long one left out. */
    @Override
    public String toString() {
        List<Place> steps = steps();
        int depth = steps.size();
        if (depth <= STEPS_SHOWN) {
            return depth == 0 ? "the top level" : Excerpts.shorten(join(steps), LENGTH_SHOWN);
        }
        int kept = STEPS_SHOWN / 4;
        return Excerpts.shorten(join(steps.subList(0, kept)), LENGTH_SHOWN / 3) + " ...(" + (depth - 2 * kept)
                + " more)... " + Excerpts.shorten(join(steps.subList(depth - kept, depth)), LENGTH_SHOWN / 3);
    }

    /** Returns the places on the way here, from the first below the compared object. */
    public List<Place> steps() {
        List<Place> steps = new ArrayList<>();
        for (Place place = this; place.parent != null; place = place.parent) {
            steps.add(place);
        }
        Collections.reverse(steps);
        return steps;
    }

    private static String join(List<Place> steps) {
        return join(steps, "", false);
    }

    private static String join(List<Place> steps, String start, boolean anyIndex) {
        StringBuilder text = new StringBuilder(start);
        for (Place place : steps) {
            text.append(
                    switch (place.kind) {
                        case FIELD, KEY_ITSELF ->
                            (text.isEmpty() ? "" : ".") + Excerpts.ascii(Excerpts.plain(place.step));
                        case IN_TEXT -> (text.isEmpty() ? "" : ", ") + place.step;
                        case INDEX -> anyIndex ? "[*]" : "[" + place.step + "]";
                        case VALUE_OF_KEY -> "[" + Excerpts.of(place.step) + "]";
                    });
        }
        return text.toString();
    }
}
