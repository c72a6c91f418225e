package dev.floatproof.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
    private static final Pattern STEP = Pattern.compile(
            "\\s*+(?:(?:^\\s*+|\\.)([^.\\[\\]]++)|\\[\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|([^\\[\\]]++))\\s*+])");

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
                path, steps(Objects.requireNonNull(path, "path is null").strip()), tolerance);
        return new PathRules(Stream.concat(rules.stream(), Stream.of(rule)).toList());
    }

    private static List<Optional<String>> steps(String path) {
        List<Optional<String>> steps = new ArrayList<>();
        Matcher step = STEP.matcher(path).useAnchoringBounds(false);
        int read = 0;
        do {
            if (!step.region(read, path.length()).lookingAt()) {
                throw new IllegalArgumentException("cannot read the path \"" + path + "\" at character " + (read + 1)
                        + "; write it like bodies[*].position");
            }
            String quoted = step.group(2) != null ? step.group(2) : step.group(3);
            String bare = step.group(1) != null ? step.group(1) : step.group(4);
            steps.add(
                    quoted != null
                            ? Optional.of(quoted)
                            : Optional.of(bare.strip()).filter(name -> !name.equals("*")));
            read = step.end();
        } while (read < path.length());
        return List.copyOf(steps);
    }
}
