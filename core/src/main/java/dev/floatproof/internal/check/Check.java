package dev.floatproof.internal.check;

import dev.floatproof.compare.PathRules;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.mismatch.Mismatch;
import org.jspecify.annotations.Nullable;

/** One assertion with its options, ready to be run on an actual value. Running it builds no text. */
public final class Check {
    private final Requirement requirement;
    private final Options options;

    Check(Requirement requirement) {
        this(requirement, Options.NONE);
    }

    private Check(Requirement requirement, Options options) {
        this.requirement = requirement;
        this.options = options;
    }

    /** Returns what a passing value is, such as {@code negative zero}. */
    public String goal() {
        FloatFormat format = options.format();
        return requirement.goal() + (format == null ? "" : " in " + format.describe());
    }

    /** Returns this check with these options in place of its own. */
    public Check with(Options replacement) {
        return new Check(requirement, replacement);
    }

    /** Returns this check with more rules. */
    public Check under(PathRules rules) {
        return with(options.under(rules));
    }

    /**
     * Returns this check for values of a narrower format: bit patterns held in {@code short}, {@code byte} or their
     * arrays, or floats and doubles that the format holds exactly.
     */
    public Check inFormat(FloatFormat format) {
        FloatFormat given = options.format();
        if (given != null && given != format) {
            throw new IllegalArgumentException(
                    "the check is already in " + given.describe() + ", and can have only one format");
        }
        return with(options.inFormat(format));
    }

    /** Returns why the value fails, or null if it passes. This is the one place where checks are run. */
    public @Nullable Mismatch against(@Nullable Object actual) {
        if (actual == null) {
            return new Mismatch.WrongActual(goal(), "null");
        }
        FloatFormat format = options.format();
        return format == null ? requirement.judge(actual, options) : judgeIn(format, actual);
    }

    /** A float that the format does not hold fails; none is rounded. */
    private @Nullable Mismatch judgeIn(FloatFormat format, Object actual) {
        if (actual instanceof Integer || actual instanceof Long) {
            return requirement.judge(format.fromBits(((Number) actual).longValue()), options);
        }
        Mismatch unheld = Comparison.holdsPatterns(actual)
                ? null
                : FaultSearch.forValuesNotIn(format).find(actual, options.expectedReader(), options);
        return unheld != null ? unheld : requirement.judge(actual, options);
    }
}
