package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Reals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.DoubleBinaryOperator;

/** Measures the function at given inputs: in double arithmetic where that is enough, and exactly otherwise. */
record Meter(Subject subject, Oracle oracle) {
    private static final MathContext UPWARD = new MathContext(25, RoundingMode.UP);

    void measure(Batch batch, int count, Errors errors) {
        DoubleBinaryOperator estimate = oracle.estimate();
        if (estimate == null) {
            for (int i = 0; i < count; i++) {
                measureExactly(batch.xs[i], batch.ys[i], subject.apply(batch.xs[i], batch.ys[i]), errors);
            }
        } else {
            new FloatMeter(this, estimate, oracle.estimated()).measure(batch, count, errors);
        }
    }

    RealValue realValue(double x, double y) {
        try {
            return oracle.source().at(x, y);
        } catch (RuntimeException thrown) {
            throw referenceFailed(x, y, thrown);
        }
    }

    void measureExactly(double x, double y, double actual, Errors errors) {
        FloatFormat format = subject.format();
        RealValue real = realValue(x, y);
        FloatValue nearest = real.nearestIn(format);
        BigDecimal value = real.value();
        if (value == null || !nearest.isFinite() || !Double.isFinite(actual)) {
            addNonFinite(x, y, actual, nearest.doubleValue(), errors);
            return;
        }
        BigDecimal gap = new BigDecimal(actual).subtract(value).abs();
        double ulps = upward(gap.divide(Reals.ulpAt(value, format), UPWARD));
        double relative = gap.signum() == 0
                ? 0
                : value.signum() == 0 ? Double.POSITIVE_INFINITY : upward(gap.divide(value.abs(), UPWARD));

        int side = value.compareTo(nearest.exactValue());
        boolean adjacent = side != 0 && actual == (side > 0 ? nearest.nextUp() : nearest.nextDown()).doubleValue();
        errors.add(x, y, actual, ulps, relative, verdict(actual, nearest.doubleValue(), real.hasSign(), adjacent));
    }

    static Errors.Verdict verdict(double actual, double nearest, boolean signKnown, boolean adjacent) {
        if (actual != nearest) {
            return adjacent ? Errors.Verdict.FAITHFUL : Errors.Verdict.UNFAITHFUL;
        }
        return signKnown && Double.compare(actual, nearest) != 0
                ? Errors.Verdict.WRONG_ZERO_SIGN
                : Errors.Verdict.CORRECT;
    }

    static void addNonFinite(double x, double y, double actual, double nearest, Errors errors) {
        if (Double.compare(actual, nearest) == 0) {
            errors.add(x, y, actual, 0, 0, Errors.Verdict.CORRECT);
            if (Double.isNaN(actual)) {
                errors.addUndefined();
            }
        } else {
            boolean nan = Double.isNaN(actual) || Double.isNaN(nearest);
            errors.add(
                    x,
                    y,
                    actual,
                    Double.POSITIVE_INFINITY,
                    Double.POSITIVE_INFINITY,
                    nan ? Errors.Verdict.WRONG_NAN : Errors.Verdict.WRONG_INFINITY);
        }
    }

    /** Never below the true error, so that rounding cannot pass a bound. */
    private static double upward(BigDecimal error) {
        FloatValue rounded = FloatFormat.BINARY64.round(error);
        boolean below = rounded.isFinite() && rounded.exactValue().compareTo(error) < 0;
        return Math.min((below ? rounded.nextUp() : rounded).doubleValue(), Double.MAX_VALUE);
    }

    RuntimeException referenceFailed(double x, double y, RuntimeException thrown) {
        return new IllegalArgumentException("the reference failed at " + subject.literal(x, y) + ": " + thrown, thrown);
    }
}
