package dev.floatproof.compare.mismatch;

import dev.floatproof.compare.Ulps;
import dev.floatproof.format.FloatValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Optional;

/** Two numbers that fail a criterion. ULPs are counted in the actual's format. */
public record ScalarMismatch(FloatValue actual, FloatValue expected, Criterion criterion) implements Mismatch {
    /** Shows an expected number in the actual's format when that changes nothing. */
    public static ScalarMismatch of(FloatValue actual, FloatValue expected, Criterion criterion) {
        FloatValue converted = actual.format().round(expected);
        boolean unchanged =
                !expected.isNaN() && expected.format().round(converted).equals(expected);
        return new ScalarMismatch(actual, unchanged ? converted : expected, criterion.forFormat(actual.format()));
    }

    /** Returns whether both numbers are finite. */
    public boolean isFinite() {
        return actual.isFinite() && expected.isFinite();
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

    /** Returns actual minus expected, exactly, for finite numbers. */
    public BigDecimal difference() {
        return actual.exactValue().subtract(expected.exactValue());
    }

    /** Returns the larger magnitude of two finite numbers. */
    public BigDecimal scale() {
        return actual.exactValue().abs().max(expected.exactValue().abs());
    }

    /** Returns the gap over the larger magnitude, to far more digits than a report shows. */
    public BigDecimal relativeGap() {
        return scale().signum() == 0 ? BigDecimal.ZERO : difference().abs().divide(scale(), new MathContext(60));
    }
}
