package dev.floatproof.internal.check;

import dev.floatproof.compare.PathRules;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.Contents;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.rules.PathRule;
import dev.floatproof.internal.rules.Rules;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that a check is run with besides its values.
 *
 * @param format the narrower format that the actual's numbers are in, if any
 */
public record Options(@Nullable FloatFormat format, Rules<Tolerance> rules) {
    /** No format and no rules. */
    public static final Options NONE = new Options(null, new Rules<>(List.of(), List.of()));

    /** Returns these options with a format, in place of any other. */
    public Options inFormat(FloatFormat narrower) {
        return new Options(Objects.requireNonNull(narrower, "format is null"), rules);
    }

    /** Returns these options with more rules. */
    public Options under(PathRules more) {
        return new Options(format, rules.and(Contents.of(Objects.requireNonNull(more, "rules is null"))));
    }

    @SuppressWarnings("ReferenceEquality") // a shortcut for the commonest case
    boolean isEmpty() {
        return this == NONE || equals(NONE);
    }

    /** Returns a reader for which floats are values of the format. */
    Reader actualReader() {
        return new Reader(rules.views(), format, true);
    }

    /** Returns a reader for which floats are what they are, though integers may be patterns. */
    Reader expectedReader() {
        return new Reader(rules.views(), format, false);
    }

    /** Refuses the paths of a check that has no use for one, unless they are allowed to meet nothing. */
    void refusePaths(Predicate<PathRule<Tolerance>> usable, Requirement requirement) {
        for (PathRule<Tolerance> rule : rules.paths()) {
            if (!usable.test(rule)) {
                throw new IllegalArgumentException("the path \"" + rule.path()
                        + "\" matches nothing that it could apply to in a check for " + requirement.goal());
            }
        }
    }
}
