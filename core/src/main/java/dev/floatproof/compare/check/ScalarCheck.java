package dev.floatproof.compare.check;

import dev.floatproof.compare.exact.Scalars;
import dev.floatproof.compare.mismatch.Mismatch;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A check of one number's bits. */
final class ScalarCheck extends Check {
    interface Judge {
        @Nullable
        Mismatch of(FloatValue actual);
    }

    private final Supplier<String> goal;
    private final Judge judge;

    ScalarCheck(Supplier<String> goal, Judge judge) {
        this.goal = goal;
        this.judge = judge;
    }

    @Override
    public String goal() {
        return goal.get();
    }

    @Override
    @Nullable
    Mismatch judge(Object actual) {
        FloatValue value = Scalars.valueOf(actual);
        return value == null ? wrong(actual) : judge.of(value);
    }

    @Override
    Mismatch judgeUnfitNaN(FloatValue nan, FloatFormat format) {
        return new Mismatch.MissingTrait("a NaN whose bits fit " + format.describe(), nan);
    }
}
