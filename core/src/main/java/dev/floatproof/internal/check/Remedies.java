package dev.floatproof.internal.check;

import dev.floatproof.compare.PathRules;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.walk.Traversal;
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
                            .filter(remedy -> remedy.floats() > 0
                                    && !remedies.hidesFloats(actual, comparison.expected(), options));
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
        Optional<String> path = difference.place().asRule().filter(_ -> difference.isLeaf());
        path.ifPresent(ignored::add);
        viewed.addAll(difference.extendedTypes());
        return path.isPresent() || !difference.extendedTypes().isEmpty();
    }

    private boolean addView(Place place) {
        Optional<Class<?>> type = place.addedBy();
        type.ifPresent(viewed::add);
        return type.isPresent();
    }

    /** A path with a wildcard may cover floats in elements other than those that suggested it. */
    private boolean hidesFloats(Object actual, Object expected, Options options) {
        Options before = options.under(views());
        Options after = options.under(asRules());
        return floatsIn(actual, before.actualReader(), before) != floatsIn(actual, after.actualReader(), after)
                || floatsIn(expected, before.expectedReader(), before)
                        != floatsIn(expected, after.expectedReader(), after);
    }

    private static long floatsIn(Object value, Reader reader, Options options) {
        long[] count = {0};
        Traversal.visit(value, reader, options.rules().paths(), new Traversal.Visitor() {
            @Override
            public void scalar(Object number, Place place) {
                count[0]++;
            }

            @Override
            public void cells(Run run, long from, long to, Place place) {
                count[0] += to - from;
            }

            @Override
            public boolean skipsUnreadable() {
                return true;
            }
        });
        return count[0];
    }

    private PathRules asRules() {
        return views().ignoring(ignored.toArray(String[]::new));
    }

    private PathRules views() {
        PathRules rules = PathRules.paths();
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
