package dev.floatproof.internal.walk;

import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the work that goes over the same objects again, as a search for partners does. It is counted in steps and not
 * in time, so that a slow machine gets the same verdict.
 */
final class Budget {
    private static final long FIXED_STEPS = 1_000_000;
    private static final long STEPS_PER_PART = 32;

    /** A scan takes about this many numbers in the time of one step. */
    private static final int NUMBERS_PER_STEP = 16;

    private final Set<@Nullable Object> met = Collections.newSetFromMap(new IdentityHashMap<>(1));
    private long left = FIXED_STEPS;
    private boolean isTight;

    /** Pays for going through an object. Its first time also earns the steps to do so again. */
    void read(@Nullable Object object, Node node, Place place) {
        long parts = partsOf(node);
        // Noting every small object would slow the usual search, which ends long before it needs their steps.
        isTight |= left < FIXED_STEPS / 2;
        if (parts > (isTight ? 0 : STEPS_PER_PART) && met.add(object)) {
            left += STEPS_PER_PART * parts;
        }
        spend(1 + parts, place);
    }

    void spend(long steps, Place place) {

        left -= steps;
        if (left < 0) {
            throw new IllegalArgumentException("gave up at " + place + ", past the budget of " + FIXED_STEPS
                    + " steps and " + STEPS_PER_PART
                    + " more for each element and field: the objects there are too much"
                    + " alike to be paired, or lead back to each other in too many ways; ignore the links between them,"
                    + " or give them an order with viewing(...)");
        }
    }

    private static long partsOf(Node node) {
        if (node instanceof Run run) {
            return run.numbers().size() / NUMBERS_PER_STEP;
        }
        if (node instanceof Node.Entries entries) {
            return entries.map().size();
        }
        if (node instanceof Node.Extended extended) {
            return extended.added().members().size();
        }
        Collection<?> elements = node.elements();
        return node instanceof Node.Fields fields ? fields.members().size() : elements == null ? 0 : elements.size();
    }
}
