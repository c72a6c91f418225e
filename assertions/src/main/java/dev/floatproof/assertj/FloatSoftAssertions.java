package dev.floatproof.assertj;

import java.util.function.Consumer;
import org.assertj.core.api.SoftAssertions;
import org.assertj.core.api.SoftAssertionsProvider;

/** AssertJ's soft assertions and Floatproof's in one. {@code SoftAssertionsExtension} can inject it. */
public class FloatSoftAssertions extends SoftAssertions implements FloatSoftAssertionsProvider {
    /** Starts with no failures. */
    public FloatSoftAssertions() {}

    /** Runs a block of soft assertions, then throws all their failures together. */
    public static void assertFloatsSoftly(Consumer<FloatSoftAssertions> block) {
        SoftAssertionsProvider.assertSoftly(FloatSoftAssertions.class, block);
    }
}
