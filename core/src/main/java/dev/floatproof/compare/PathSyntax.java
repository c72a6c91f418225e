package dev.floatproof.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a path such as {@code bodies[*].position}. */
final class PathSyntax {
    private static final Pattern STEP = Pattern.compile(
            "\\s*+(?:(?:^\\s*+|\\.)([^.\\[\\]]++)|\\[\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|([^\\[\\]]++))\\s*+])");

    private PathSyntax() {}

    /** Returns the fields, indexes and keys, with a star as empty. */
    static List<Optional<String>> steps(String path) {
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
