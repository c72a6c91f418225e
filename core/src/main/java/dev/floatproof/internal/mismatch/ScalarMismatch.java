package dev.floatproof.internal.mismatch;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.Ulps;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Reals;
import dev.floatproof.internal.exact.Scalars;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Two numbers that fail a criterion. ULPs are counted in the format of {@code actual}. Where one side is an exact number
 * and no float, its float here is only the nearest one.
 */
public record ScalarMismatch(FloatValue actual, FloatValue expected, Criterion criterion, Optional<MixedPair> mixed)
        implements Mismatch {
    /** Takes two floats as they are. */
    public ScalarMismatch(FloatValue actual, FloatValue expected, Criterion criterion) {
        this(actual, expected, criterion, Optional.empty());
    }

    /** Takes two numbers, at least one a float. The expected one is shown in the actual's format if that changes nothing. */
    public static ScalarMismatch of(Object actual, Object expected, Criterion criterion) {
        FloatValue first = Scalars.valueOf(actual);
        FloatValue second = Scalars.valueOf(expected);
        if (first == null || second == null) {
            return of(MixedPair.of(actual, expected), criterion);
        }
        FloatValue converted = first.format().round(second);
        boolean unchanged = !(criterion instanceof Criterion.SameBits)
                && !second.isNaN()
                && second.format().round(converted).equals(second);
        return new ScalarMismatch(first, unchanged ? converted : second, criterion.forFormat(first.format()));
    }

    private static ScalarMismatch of(MixedPair pair, Criterion general) {
        FloatValue floating = pair.floating();
        FloatValue wide = FloatFormat.BINARY64.round(pair.exact());
        if (pair.isFloatActual() && wide.isFinite() && wide.exactValue().compareTo(pair.exact()) == 0) {
            return of(floating, wide, general);
        }
        FloatValue nearest = floating.format().round(pair.exact());
        Criterion criterion = general.forFormat(floating.format());
        return pair.isFloatActual()
                ? new ScalarMismatch(floating, nearest, criterion, Optional.of(pair))
                : new ScalarMismatch(nearest, floating, criterion, Optional.of(pair));
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.on(this);
    }

    /** Returns the actual number if it is no float. */
    public Optional<BigDecimal> exactActual() {
        return mixed.isPresent() && !mixed.get().isFloatActual()
                ? Optional.of(mixed.get().exact())
                : Optional.empty();
    }

    /** Returns the expected number if it is no float. */
    public Optional<BigDecimal> exactExpected() {
        return mixed.isPresent() && mixed.get().isFloatActual()
                ? Optional.of(mixed.get().exact())
                : Optional.empty();
    }

    /** Returns the criterion's tolerance or, where it has none, the one that only equal numbers pass. */
    public Tolerance tolerance() {
        return criterion.limit().orElse(Tolerance.ulps(0));
    }

    /** Returns whether both numbers are finite. */
    public boolean isFinite() {
        return mixed.isPresent() ? mixed.get().floating().isFinite() : actual.isFinite() && expected.isFinite();
    }

    /** Returns the expected number rounded to the actual's format. */
    public FloatValue roundedExpected() {
        return actual.format().round(expected);
    }

    /** Returns the ULP distance, unless either side is not finite in the actual's format. */
    public Optional<BigInteger> ulps() {
        FloatValue rounded = roundedExpected();
        return actual.isFinite() && rounded.isFinite() ? Optional.of(Ulps.distance(actual, rounded)) : Optional.empty();
    }

    /** Returns the value of a finite actual number. */
    public BigDecimal realActual() {
        return exactActual().isPresent() ? exactActual().get() : actual.exactValue();
    }

    /** Returns the value of a finite expected number. */
    public BigDecimal realExpected() {
        return exactExpected().isPresent() ? exactExpected().get() : expected.exactValue();
    }

    /** Returns actual minus expected, for finite numbers. */
    public BigDecimal difference() {
        return Reals.difference(realActual(), realExpected());
    }

    /** Returns the difference that an absolute part judges, which is the least one if there is a period. */
    public BigDecimal wrappedDifference() {
        OptionalDouble period = tolerance().period();
        return period.isPresent() ? Reals.difference(realActual(), realExpected(), period.getAsDouble()) : difference();
    }

    /** Returns the gap in ULPs of the expected number's binade, unless either number is not finite in the format. */
    public Optional<BigDecimal> ulpError() {
        return isFinite() && roundedExpected().isFinite()
                ? Optional.of(
                        difference().abs().divide(Reals.ulpAt(realExpected(), actual.format()), new MathContext(60)))
                : Optional.empty();
    }

    /** Returns the larger magnitude of two finite numbers. */
    public BigDecimal scale() {
        return realActual().abs().max(realExpected().abs());
    }

    /** Returns the gap over the larger magnitude, to far more digits than a report shows. */
    public BigDecimal relativeGap() {
        return scale().signum() == 0 ? BigDecimal.ZERO : difference().abs().divide(scale(), new MathContext(60));
    }
}
