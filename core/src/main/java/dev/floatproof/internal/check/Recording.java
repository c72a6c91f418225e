package dev.floatproof.internal.check;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.rules.PathRule;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An expected value that was recorded from an earlier actual one. It is the content of a golden file's handle. */
public interface Recording extends Supplier<Object> {
    /** Compares two plain values in the check's own way. */
    interface Comparer {
        /** Returns why they differ, or null. */
        @Nullable
        Mismatch compare(Object actual, Object recorded);
    }

    /** Returns why a value, as the reader and the paths show it, does not match the record; or null. */
    @Nullable
    Mismatch judge(Object actual, Reader reader, List<PathRule<Tolerance>> paths, Comparer comparer);

    @Override
    default Object get() {
        throw new IllegalArgumentException(
                this + " can only be the whole expected value of a comparison, not the actual or a part of either");
    }
}
