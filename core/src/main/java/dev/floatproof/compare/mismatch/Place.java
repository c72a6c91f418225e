package dev.floatproof.compare.mismatch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a value lies inside a structure. Text is made only when a report asks for it. */
public final class Place {
    /** The compared object itself. */
    public static final Place ROOT = new Place(null, "", false);

    private static final int STEPS_SHOWN = 12;
    private static final int LENGTH_SHOWN = 100;

    private final @Nullable Place parent;
    private final @Nullable Object step;
    private final boolean isField;

    private Place(@Nullable Place parent, @Nullable Object step, boolean isField) {
        this.parent = parent;
        this.step = step;
        this.isField = isField;
    }

    /** Returns the place of a field. */
    public Place field(String name) {
        return new Place(this, name, true);
    }

    /** Returns the place of an index or a map key. */
    public Place at(@Nullable Object indexOrKey) {
        return new Place(this, indexOrKey, false);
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
        List<Place> steps = new ArrayList<>();
        for (Place place = this; place.parent != null; place = place.parent) {
            steps.add(place);
        }
        Collections.reverse(steps);
        int depth = steps.size();
        if (depth <= STEPS_SHOWN) {
            return depth == 0 ? "the top level" : Excerpts.shorten(join(steps), LENGTH_SHOWN);
        }
        int kept = STEPS_SHOWN / 4;
        return Excerpts.shorten(join(steps.subList(0, kept)), LENGTH_SHOWN / 3) + " ...(" + (depth - 2 * kept)
                + " more)... " + Excerpts.shorten(join(steps.subList(depth - kept, depth)), LENGTH_SHOWN / 3);
    }

    private static String join(List<Place> steps) {
        StringBuilder text = new StringBuilder();
        for (Place place : steps) {
            text.append(
                    place.isField
                            ? (text.isEmpty() ? "" : ".") + Excerpts.ascii(Excerpts.plain(place.step))
                            : "[" + Excerpts.of(place.step) + "]");
        }
        return text.toString();
    }
}
