package dev.floatproof.compare;

import dev.floatproof.internal.Contents;
import dev.floatproof.internal.Opaque;
import dev.floatproof.internal.rules.PathRule;
import dev.floatproof.internal.rules.PathStep;
import dev.floatproof.internal.rules.Rules;
import dev.floatproof.internal.rules.View;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How to compare the parts of a structure: which to leave out, which have another tolerance, and which types to read
 * through a function. Immutable.
 *
 * <p>A path starts at the compared object and is written as reports print it: {@code bodies[3].position} or {@code
 * prices["EUR"]}. A {@code *} stands for any one field, index or key, and {@code **} for any number of them. A rule
 * covers everything under its path. Where rules overlap, the one that ends deeper wins, then the one with more names,
 * then the later. A misspelt path makes the check throw an {@link IllegalArgumentException}.
 */
@SuppressWarnings("exports") // the content is hidden from users on purpose
public final class PathRules extends Opaque<Rules<Tolerance>> {
    private static final PathRules NONE = new PathRules(new Rules<>(List.of(), List.of()));

    private PathRules(Rules<Tolerance> rules) {
        super(rules);
    }

    /** Returns no rules, to add to. */
    public static PathRules paths() {
        return NONE;
    }

    /** Leaves these paths out of the check. */
    public PathRules ignoring(String... paths) {
        PathRules result = this;
        for (String path : paths) {
            result = result.with(path, null);
        }
        return result;
    }

    /** Compares all the numbers under a path, integers and decimals included, with another tolerance. */
    public PathRules withToleranceAt(String path, Tolerance tolerance) {
        return with(path, Objects.requireNonNull(tolerance, "tolerance is null"));
    }

    /**
     * Replaces each instance of a type with what a function makes of it, at any depth and on both sides:
     *
     * <pre>{@code
     * paths().viewing(Money.class, Money::amount)
     * }</pre>
     *
     * <p>Of two views that fit an object, that of the more specific type applies, and of two for one type the later.
     */
    public <T> PathRules viewing(Class<T> type, Function<? super T, ?> view) {
        if (Objects.requireNonNull(type, "type is null").isPrimitive()) {
            throw new IllegalArgumentException("no object is a " + type + "; give the view for its boxed type");
        }
        return plus(new Rules<>(List.of(), List.of(new View<>(type, Objects.requireNonNull(view, "view is null")))));
    }

    private PathRules with(String path, @Nullable Tolerance tolerance) {
        List<PathStep> steps =
                PathStep.parse(Objects.requireNonNull(path, "path is null").strip());
        if (steps.isEmpty() && tolerance == null) {
            throw new IllegalArgumentException("ignoring \"" + path + "\" would leave nothing to check");
        }
        return plus(new Rules<>(List.of(new PathRule<>(path, steps, tolerance)), List.of()));
    }

    private PathRules plus(Rules<Tolerance> more) {
        return new PathRules(Contents.of(this).and(more));
    }
}
