package dev.floatproof.internal.check;

import dev.floatproof.internal.Contents;
import dev.floatproof.internal.External;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.rules.Rules;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A comparison whose expected value is read, and perhaps written, only when there is an actual one. */
record AgainstRecording(Recording recording, Function<Object, Requirement> comparisonWith) implements Requirement {
    /** Returns the comparison itself unless the expected value is a recording. */
    static Requirement ifNeeded(Object expected, Function<Object, Requirement> comparisonWith) {
        Recording recording = recordingIn(expected);
        return recording == null ? comparisonWith.apply(expected) : new AgainstRecording(recording, comparisonWith);
    }

    static @Nullable Recording recordingIn(Object expected) {
        return expected instanceof External external && Contents.of(external) instanceof Recording recording
                ? recording
                : null;
    }

    @Override
    public String goal() {
        return "a value that matches " + recording;
    }

    @Override
    public @Nullable Mismatch judge(Object actual, Options options) {
        Comparison.refuseBarePatterns(actual, options);
        // A record holds what the views and the format made of a value, so they apply only once.
        Options paths = new Options(null, new Rules<>(options.rules().paths(), List.of()));
        return recording.judge(
                actual,
                options.actualReader(),
                paths.rules().paths(),
                (plain, recorded) -> comparisonWith.apply(recorded).judge(plain, paths));
    }
}
