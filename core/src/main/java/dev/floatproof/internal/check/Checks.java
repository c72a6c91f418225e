package dev.floatproof.internal.check;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.External;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.walk.Previews;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks against an expected value, which may be a number, an array or any structure. */
public final class Checks {
    private Checks() {}

    /** Close by a tolerance, number by number. */
    public static Check closeTo(@Nullable Object expected, Tolerance tolerance) {
        return inOrder(expected, new Criterion.Within(tolerance));
    }

    /** Close by the default tolerance, number by number. */
    public static Check closeTo(@Nullable Object expected) {
        return inOrder(expected, new Criterion.Default());
    }

    /** Not close by a tolerance. One that every nonzero actual would satisfy is refused. */
    public static Check notCloseTo(@Nullable Number expected, Tolerance tolerance) {
        Check check = inOrder(expected, new Criterion.Outside(tolerance));
        if (expected instanceof BigDecimal decimal
                ? decimal.signum() == 0
                : required(expected).doubleValue() == 0) {
            var _ = tolerance.separates(0.0, 0.0);
        }
        return check;
    }

    /** Close by a tolerance once the outermost elements are paired. */
    public static Check closeInAnyOrderTo(@Nullable Object expected, Tolerance tolerance) {
        Criterion criterion = new Criterion.Within(tolerance);
        return against(expected, value -> new Comparison(value, criterion, true));
    }

    /** Close by a tolerance to the expected value, or to it with the sign of every float flipped. */
    public static Check closeUpToSignTo(@Nullable Object expected, Tolerance tolerance) {
        Criterion criterion = new Criterion.Within(tolerance);
        return against(expected, value -> new UpToSign(new Comparison(value, criterion, false)));
    }

    /** Returns what {@link #closeTo(Object, Tolerance)} wants, with the first of the expected values. */
    public static String describe(Object expected, Tolerance tolerance) {
        return new Criterion.Within(tolerance).describe() + " "
                + (AgainstRecording.recordingIn(expected) == null ? Previews.of(expected) : expected);
    }

    /** Close in the 2-norm. */
    public static Check closeInNormTo(@Nullable Object expected, Tolerance tolerance) {
        if (Objects.requireNonNull(tolerance, "tolerance is null").ulpsPart().isPresent()
                || tolerance.ulpErrorPart().isPresent()) {
            throw new IllegalArgumentException(
                    "a norm has no ULPs, so " + tolerance + " cannot apply; use relative(...) or absolute(...)");
        }
        if (tolerance.period().isPresent() || tolerance.hasSignedZeros()) {
            throw new IllegalArgumentException(
                    "a norm has no period and no sign, so " + tolerance + " cannot apply; compare number by number");
        }
        return against(expected, value -> new Norms(value, tolerance));
    }

    /** The same raw bits. */
    public static Check sameBitsAs(@Nullable Object expected) {
        return inOrder(expected, new Criterion.SameBits());
    }

    /** Equal as {@link Double#equals} has it. */
    public static Check equalTo(Object expected) {
        return inOrder(expected, new Criterion.Equal());
    }

    private static Check inOrder(@Nullable Object expected, Criterion criterion) {
        // The commonest checks make no lambda, which is slow in a cold JVM.
        return expected instanceof External
                ? against(expected, value -> new Comparison(value, criterion, false))
                : new Check(new Comparison(required(expected), criterion, false));
    }

    private static Check against(@Nullable Object expected, Function<Object, Requirement> comparisonWith) {
        return new Check(AgainstRecording.ifNeeded(required(expected), comparisonWith));
    }

    private static <T> T required(@Nullable T expected) {
        return Objects.requireNonNull(expected, "expected is null");
    }
}
