package dev.floatproof.internal.check;

import dev.floatproof.compare.PathRules;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.walk.Walk;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Looks for the rules that would settle a comparison in which the floats are not at fault. It offers them only after it
 * has run the comparison again under them and seen it pass.
 */
final class Remedies {
    private static final int MAX_RULES = 3;

    private final Set<Class<?>> viewed = new LinkedHashSet<>();
    private final Set<String> ignored = new LinkedHashSet<>();

    private Remedies() {}

    static Optional<BulkMismatch.Remedy> find(
            Comparison comparison, Object actual, Options options, BulkMismatch mismatch) {
        Remedies remedies = new Remedies();
        for (BulkMismatch left = mismatch; remedies.addFor(left); ) {
            try {
                Options settled = options.under(remedies.asRules());
                Walk walk = comparison.walkFor(settled);
                left = comparison.run(walk, actual, settled);
                if (left == null) {
                    return Optional.of(new BulkMismatch.Remedy(
                                    List.copyOf(remedies.viewed), List.copyOf(remedies.ignored), walk.compared()))
                            .filter(remedy -> remedy.floats() > 0);
                }
            } catch (IllegalArgumentException | NullPointerException unusable) {
                // A key that no path can spell, or a null element, which copyOf refuses.
                break;
            }
        }
        return Optional.empty();
    }

    /** Returns whether there is a new rule to try, and one for each fault in sight. */
    private boolean addFor(BulkMismatch mismatch) {
        int before = viewed.size() + ignored.size();
        Place number =
                mismatch.numbers().map(numbers -> numbers.first().place()).orElse(null);
        boolean covered = (number == null || addView(number))
                && mismatch.differences().stream().allMatch(this::addFor);
        int after = viewed.size() + ignored.size();
        return covered && after > before && after <= MAX_RULES;
    }

    private boolean addFor(BulkMismatch.Difference difference) {
        if (addView(difference.place())) {
            return true;
        }
        Optional<String> path = difference.place().asRule().filter(unused -> difference.isLeaf());
        path.ifPresent(ignored::add);
        viewed.addAll(difference.extendedTypes());
        return path.isPresent() || !difference.extendedTypes().isEmpty();
    }

    private boolean addView(Place place) {
        Optional<Class<?>> type = place.addedBy();
        type.ifPresent(viewed::add);
        return type.isPresent();
    }

    private PathRules asRules() {
        PathRules rules = PathRules.paths().ignoring(ignored.toArray(String[]::new));
        for (Class<?> type : viewed) {
            rules = rules.viewing(type, Remedies::copyOf);
        }
        return rules;
    }

    private static Object copyOf(Object collection) {
        if (collection instanceof Map<?, ?> map) {
            return Map.copyOf(map);
        }
        if (collection instanceof Collection<?> elements) {
            return elements instanceof Set ? Set.copyOf(elements) : List.copyOf(elements);
        }
        throw new IllegalArgumentException("only a collection has a copy of its elements");
    }
}
