package dev.floatproof.accuracy;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Reals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Measures the function at given inputs: from an estimate where that is enough, and exactly otherwise. */
record Meter(Subject subject, Oracle oracle, Limits limits) {
    private static final MathContext UPWARD = new MathContext(25, RoundingMode.UP);

    Meter(Subject subject, Oracle oracle) {
        this(subject, oracle, Limits.NONE);
    }

    void measure(Batch batch, int count, ErrorStatistics errors) {
        Accuracy.TernaryFunction inDouble = oracle.inDouble();
        if (inDouble != null) {
            new DoubleReferenceMeter(this, inDouble).measure(batch, count, errors);
            return;
        }
        Reference builtIn = oracle.builtIn();
        for (int i = 0; i < count; i++) {
            Arguments at = batch.at(i);
            double actual = subject.apply(at);
            Estimate estimate = builtIn == null ? null : builtIn.estimate(at.x(), at.y());
            if (estimate == null
                    || !new EstimateMeter(subject.format(), limits).measure(at, actual, estimate, errors)) {
                measureExactly(at, actual, errors);
            }
        }
    }

    RealValue realValue(Arguments at) {
        try {
            return oracle.source().apply(at);
        } catch (RuntimeException thrown) {
            throw referenceFailed(at, thrown);
        }
    }

    /** Returns a point with its errors worked out exactly. */
    Point confirmed(Point point) {
        ErrorStatistics exact = new ErrorStatistics();
        measureExactly(point.at(), point.actual(), exact);
        return exact.worst();
    }

    void measureExactly(Arguments at, double actual, ErrorStatistics errors) {
        FloatFormat format = subject.format();
        RealValue real = realValue(at);
        if (real.isPole() && !Double.isFinite(actual)) {
            errors.add(at, actual, 0, 0, ErrorStatistics.Verdict.CORRECT);
            errors.addPole();
            return;
        }
        FloatValue nearest = real.nearestIn(format);
        BigDecimal value = real.value();
        if (value == null || !nearest.isFinite() || !Double.isFinite(actual)) {
            addNonFinite(at, actual, nearest.doubleValue(), errors);
            return;
        }
        BigDecimal gap = new BigDecimal(actual).subtract(value).abs();
        double ulps = upward(gap.divide(Reals.ulpAt(value, format), UPWARD));
        double relative = gap.signum() == 0
                ? 0
                : value.signum() == 0 ? Double.POSITIVE_INFINITY : upward(gap.divide(value.abs(), UPWARD));
        int side = value.compareTo(nearest.exactValue());
        boolean adjacent = side != 0 && actual == (side > 0 ? nearest.nextUp() : nearest.nextDown()).doubleValue();
        errors.add(at, actual, ulps, relative, verdict(actual, nearest.doubleValue(), real.hasSign(), adjacent));
        Tolerance tolerance = limits.tolerance();
        if (tolerance != null && !tolerance.acceptsIn(format, new BigDecimal(actual), value)) {
            errors.addOutside(new Point(at, actual, ulps, relative));
        }
    }

    static ErrorStatistics.Verdict verdict(double actual, double nearest, boolean signKnown, boolean adjacent) {
        if (actual != nearest) {
            return adjacent ? ErrorStatistics.Verdict.FAITHFUL : ErrorStatistics.Verdict.UNFAITHFUL;
        }
        return signKnown && Double.compare(actual, nearest) != 0
                ? ErrorStatistics.Verdict.WRONG_ZERO_SIGN
                : ErrorStatistics.Verdict.CORRECT;
    }

    static void addNonFinite(Arguments at, double actual, double nearest, ErrorStatistics errors) {
        if (Double.compare(actual, nearest) == 0) {
            errors.add(at, actual, 0, 0, ErrorStatistics.Verdict.CORRECT);
            if (Double.isNaN(actual)) {
                errors.addUndefined();
            }
        } else {
            boolean nan = Double.isNaN(actual) || Double.isNaN(nearest);
            errors.add(
                    at,
                    actual,
                    Double.POSITIVE_INFINITY,
                    Double.POSITIVE_INFINITY,
                    nan ? ErrorStatistics.Verdict.WRONG_NAN : ErrorStatistics.Verdict.WRONG_INFINITY);
        }
    }

    /** Never below the true error, so that rounding cannot pass a bound. */
    private static double upward(BigDecimal error) {
        FloatValue rounded = FloatFormat.BINARY64.round(error);
        boolean below = rounded.isFinite() && rounded.exactValue().compareTo(error) < 0;
        return Math.min((below ? rounded.nextUp() : rounded).doubleValue(), Double.MAX_VALUE);
    }

    RuntimeException referenceFailed(Arguments at, RuntimeException thrown) {
        return new IllegalArgumentException("the reference failed at " + subject.literal(at) + ": " + thrown, thrown);
    }
}
