package dev.floatproof.internal.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One step of a path in a rule.
 *
 * @param name the field, index or key; null for a wildcard
 * @param repeats whether this is {@code **}, which stands for any number of steps
 */
public record PathStep(@Nullable String name, boolean repeats) {
    private static final Pattern STEP = Pattern.compile(
            "\\s*+(?:(?:^\\s*+|\\.)([^.\\[\\]]++)|\\[\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|([^\\[\\]]++))\\s*+])");

    /** Reads a path such as {@code bodies[*].position}. A final {@code **} is dropped, since a rule covers all below it. */
    public static List<PathStep> parse(String path) {
        List<PathStep> steps = new ArrayList<>();
        Matcher step = STEP.matcher(path).useAnchoringBounds(false);
        int read = 0;
        do {
            if (!step.region(read, path.length()).lookingAt()) {
                throw new IllegalArgumentException("cannot read the path \"" + path + "\" at character " + (read + 1)
                        + "; write it like bodies[*].position");
            }
            String quoted = step.group(2) != null ? step.group(2) : step.group(3);
            String bare = step.group(1) != null ? step.group(1) : step.group(4);
            steps.add(quoted != null ? new PathStep(quoted, false) : unquoted(bare.strip()));
            read = step.end();
        } while (read < path.length());
        while (!steps.isEmpty() && steps.getLast().repeats) {
            steps.removeLast();
        }
        return List.copyOf(steps);
    }

    /** Returns the index that this step names, or -1. */
    public long index() {
        return name != null
                        && !name.isEmpty()
                        && name.length() <= 10
                        && name.chars().allMatch(c -> c >= '0' && c <= '9')
                ? Long.parseLong(name)
                : -1;
    }

    private static PathStep unquoted(String text) {
        return new PathStep(text.equals("*") || text.equals("**") ? null : text, text.equals("**"));
    }
}
