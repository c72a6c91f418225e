package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.DoubleBinaryOperator;

/** Measures the function at given inputs: in double arithmetic where that is enough, and exactly otherwise. */
record Meter(Subject subject, Oracle oracle) {
    /** Several times an estimate's error, in float ULPs. */
    private static final double DOUBT = 1e-7;

    private static final MathContext UPWARD = new MathContext(25, RoundingMode.UP);

    void measure(double[] xs, double[] ys, int count, Errors errors) {
        DoubleBinaryOperator estimate = oracle.estimate();
        if (estimate == null) {
            for (int i = 0; i < count; i++) {
                measureExactly(xs[i], ys[i], subject.apply(xs[i], ys[i]), errors);
            }
        } else {
            measureFloats(xs, ys, count, estimate, errors);
        }
    }

    RealValue realValue(double x, double y) {
        try {
            return oracle.source().at(x, y);
        } catch (RuntimeException thrown) {
            throw referenceFailed(x, y, thrown);
        }
    }

    private void measureFloats(double[] xs, double[] ys, int count, DoubleBinaryOperator estimate, Errors errors) {
        long plain = 0;
        double plainSum = 0;
        double plainUlps = Math.min(errors.maxUlps(), 0.5 - DOUBT);
        double plainRelative = errors.maxRelative();
        for (int i = 0; i < count; i++) {
            double x = xs[i];
            double y = ys[i];
            double actual = subject.apply(x, y);
            double real;
            try {
                real = estimate.applyAsDouble(x, y);
            } catch (RuntimeException thrown) {
                throw referenceFailed(x, y, thrown);
            }
            double gap = Math.abs(actual - real);
            double ulps = gap * ulpsPerUnit(real);
            // Most results of a good function: correctly rounded, not zero, and no new record.
            if (ulps <= plainUlps && gap <= plainRelative * Math.abs(real) && actual != 0 && actual == (float) real) {
                plain++;
                plainSum += ulps;
            } else {
                measureFloat(x, y, actual, real, ulps, errors);
                plainUlps = Math.min(errors.maxUlps(), 0.5 - DOUBT);
                plainRelative = errors.maxRelative();
            }
        }
        errors.addCorrect(plain, plainSum);
    }

    private void measureFloat(double x, double y, double actual, double real, double ulps, Errors errors) {
        float nearest = (float) real;
        if (!Float.isFinite(nearest) || !Double.isFinite(actual)) {
            addNonFinite(x, y, actual, nearest, errors);
        } else if (oracle.isEstimateExact() || isBeyondDoubt(actual, real, ulps)) {
            boolean adjacent = Math.nextDown((float) actual) < real && real < Math.nextUp((float) actual);
            double relative = actual == real ? 0 : Math.abs((actual - real) / real);
            errors.add(
                    x,
                    y,
                    actual,
                    ulps,
                    real == 0 && actual == 0 && !oracle.isEstimateExact() && isUnderflow(x, y, errors) ? 1 : relative,
                    verdict(actual, nearest, true, adjacent));
        } else {
            measureExactly(x, y, actual, errors);
        }
    }

    /** A zero estimate may stand for a tiny real value, from which a zero result is off by all of it. */
    private boolean isUnderflow(double x, double y, Errors errors) {
        if (errors.maxRelative() >= 1) {
            return false;
        }
        BigDecimal real = realValue(x, y).value();
        return real != null && real.signum() != 0;
    }

    /** An estimate cannot tell on which side of a tie, or of a float that the result missed, the real value lies. */
    private static boolean isBeyondDoubt(double actual, double real, double ulps) {
        double fromNearest = Math.abs((float) real - real) * ulpsPerUnit(real);
        return Math.abs(fromNearest - 0.5) > DOUBT
                && (actual == (float) real || fromNearest > DOUBT || (ulps > 2 && !isNearPowerOfTwo(real)));
    }

    private static boolean isNearPowerOfTwo(double real) {
        return (Float.floatToRawIntBits((float) real) & 0x7F_FFFF) == 0;
    }

    private static double ulpsPerUnit(double real) {
        long binade =
                Math.max(Double.doubleToRawLongBits(real) >>> 52 & 0x7FF, Double.MAX_EXPONENT + Float.MIN_EXPONENT);
        return Double.longBitsToDouble((2 * Double.MAX_EXPONENT + 23 - binade) << 52);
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
        // The real value is in the nearest value's binade, unless it rounded up to a power of two.
        boolean roundedAway = nearest.exactValue().abs().compareTo(value.abs()) > 0;
        FloatValue inner = roundedAway ? nearest.abs().nextDown() : nearest.abs();
        double ulps = upward(gap.divide(inner.ulp(), UPWARD));
        double relative = gap.signum() == 0
                ? 0
                : value.signum() == 0 ? Double.POSITIVE_INFINITY : upward(gap.divide(value.abs(), UPWARD));

        int side = value.compareTo(nearest.exactValue());
        boolean adjacent = side != 0 && actual == (side > 0 ? nearest.nextUp() : nearest.nextDown()).doubleValue();
        errors.add(x, y, actual, ulps, relative, verdict(actual, nearest.doubleValue(), real.hasSign(), adjacent));
    }

    private static Errors.Verdict verdict(double actual, double nearest, boolean signKnown, boolean adjacent) {
        if (actual != nearest) {
            return adjacent ? Errors.Verdict.FAITHFUL : Errors.Verdict.UNFAITHFUL;
        }
        return signKnown && Double.compare(actual, nearest) != 0
                ? Errors.Verdict.WRONG_ZERO_SIGN
                : Errors.Verdict.CORRECT;
    }

    private static void addNonFinite(double x, double y, double actual, double nearest, Errors errors) {
        if (Double.compare(actual, nearest) == 0) {
            errors.add(x, y, actual, 0, 0, Errors.Verdict.CORRECT);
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

    private RuntimeException referenceFailed(double x, double y, RuntimeException thrown) {
        return new IllegalArgumentException("the reference failed at " + subject.literal(x, y) + ": " + thrown, thrown);
    }
}
