package dev.floatproof.compare;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Exceptions to one tolerance inside a structure. Immutable.
 *
 * <p>A path starts at the compared object and is written as reports print it: {@code bodies[3].position} or {@code
 * prices["EUR"]}. A {@code *} stands for any one field, index or key. A rule covers everything under its path. Where
 * rules overlap, the longer path wins, then the one with fewer stars, then the later. A path that matches nothing makes
 * the comparison throw an {@link IllegalArgumentException}.
 */
public final class PathRules {
    private static final PathRules NONE = new PathRules(List.of());

    private final List<Rule> rules;

    /**
     * One exception.
     *
     * @param path the path as written
     * @param steps its fields, indexes and keys; empty for a star
     * @param tolerance what applies under the path; empty to ignore it
     */
    public record Rule(String path, List<Optional<String>> steps, Optional<Tolerance> tolerance) {}

    private PathRules(List<Rule> rules) {
        this.rules = rules;
    }

    /** Returns no exceptions, to add to. */
    public static PathRules paths() {
        return NONE;
    }

    /** Leaves these paths out of the comparison. */
    public PathRules ignoring(String... paths) {
        PathRules result = this;
        for (String path : paths) {
            result = result.with(path, Optional.empty());
        }
        return result;
    }

    /** Compares the numbers under a path with another tolerance. */
    public PathRules withToleranceAt(String path, Tolerance tolerance) {
        return with(path, Optional.of(Objects.requireNonNull(tolerance, "tolerance is null")));
    }

    /** Returns the rules in the order given. */
    public List<Rule> rules() {
        return rules;
    }

    private PathRules with(String path, Optional<Tolerance> tolerance) {
        Rule rule = new Rule(
                path,
                PathSyntax.steps(Objects.requireNonNull(path, "path is null").strip()),
                tolerance);
        return new PathRules(Stream.concat(rules.stream(), Stream.of(rule)).toList());
    }
}
