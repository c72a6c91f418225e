package dev.floatproof.compare.check;

import dev.floatproof.compare.PathRules;
import dev.floatproof.compare.mismatch.Excerpts;
import dev.floatproof.compare.mismatch.Mismatch;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One assertion, ready to be run on an actual value. Making a check refuses bad arguments; running it builds no text. */
public abstract class Check {
    Check() {}

    /** Returns what a passing value is, such as {@code negative zero}. */
    public abstract String goal();

    /** Returns why the value fails, or null if it passes. */
    public final @Nullable Mismatch against(@Nullable Object actual) {
        return actual == null ? wrong(null) : judge(actual);
    }

    /**
     * Returns this check for values of a narrower format: bit patterns held in {@code short}, {@code byte} or their
     * arrays, or floats and doubles that the format holds exactly.
     */
    public final Check inFormat(FloatFormat format) {
        return new InFormat(this, Objects.requireNonNull(format, "format is null"));
    }

    /** Returns this check with exceptions for some paths. Only a comparison of structures has paths to match. */
    public Check under(PathRules rules) {
        if (!rules.rules().isEmpty()) {
            throw new IllegalArgumentException(
                    "the path \"" + rules.rules().get(0).path() + "\" matches nothing in a check for " + goal());
        }
        return this;
    }

    abstract @Nullable Mismatch judge(Object actual);

    /** Returns this check with any expected bit patterns read in a format. */
    Check withExpectedIn(FloatFormat format) {
        return this;
    }

    /** Judges a NaN that stands for one of a format which has no room for its payload. */
    @Nullable
    Mismatch judgeUnfitNaN(FloatValue nan, FloatFormat format) {
        return judge(nan);
    }

    final Mismatch wrong(@Nullable Object actual) {
        String kind = Excerpts.kindOf(actual);
        return new Mismatch.WrongActual(
                goal(),
                actual instanceof Number ? Excerpts.of(actual) + " (" + kind + ", not a float or a double)" : kind);
    }
}
