package dev.floatproof.internal.check;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.rules.PathRule;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A check of one float. */
record ScalarCheck(Supplier<String> wanted, Test test) implements Requirement {
    interface Test {
        @Nullable
        Mismatch of(FloatValue actual, Options options);
    }

    @Override
    public String goal() {
        return wanted.get();
    }

    @Override
    public @Nullable Mismatch judge(Object actual, Options options) {
        options.refusePaths(PathRule::isOptional, this);
        Object read = options.isEmpty() && Scalars.isScalar(actual)
                ? actual
                : options.actualReader().read(actual);
        FloatValue value = Scalars.valueOf(read instanceof Node.Scalar scalar ? scalar.number() : read);
        FloatFormat format = options.format();
        if (value == null) {
            return wrong(actual);
        }
        return format != null && value.format() != format
                ? new Mismatch.MissingTrait("a NaN whose bits fit " + format.describe(), value)
                : test.of(value, options);
    }
}
