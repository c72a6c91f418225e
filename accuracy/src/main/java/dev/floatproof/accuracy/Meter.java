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

    void measure(Batch batch, int count, Errors errors) {
        DoubleBinaryOperator estimate = oracle.estimate();
        if (estimate == null) {
            for (int i = 0; i < count; i++) {
                measureExactly(batch.xs[i], batch.ys[i], subject.apply(batch.xs[i], batch.ys[i]), errors);
            }
        } else {
            measureFloats(batch, count, estimate, errors);
        }
    }

    RealValue realValue(double x, double y) {
        try {
            return oracle.source().at(x, y);
        } catch (RuntimeException thrown) {
            throw referenceFailed(x, y, thrown);
        }
    }

    /** Two loops, so that the processor can overlap the calls without waiting on the tallies. */
    private void measureFloats(Batch batch, int count, DoubleBinaryOperator estimate, Errors errors) {
        double[] xs = batch.xs;
        double[] ys = batch.ys;
        double[] actuals = batch.actuals;
        double[] reals = batch.estimates;
        for (int i = 0; i < count; i++) {
            actuals[i] = subject.apply(xs[i], ys[i]);
            try {
                reals[i] = estimate.applyAsDouble(xs[i], ys[i]);
            } catch (RuntimeException thrown) {
                throw referenceFailed(xs[i], ys[i], thrown);
            }
        }
        for (int i = tallyOrdinary(batch, 0, count, errors);
                i < count;
                i = tallyOrdinary(batch, i + 1, count, errors)) {
            measureFloat(xs[i], ys[i], actuals[i], reals[i], errors);
        }
    }

    /** Counts results in registers for as long as they set no record, and returns the index of the first that may. */
    private int tallyOrdinary(Batch batch, int from, int count, Errors errors) {
        double maxUlps = errors.maxUlps();
        double maxRelative = errors.maxRelative();
        int seen = errors.verdictsSeen();
        boolean trusted = oracle.isEstimateExact();
        long verdicts = 0;
        long bins = 0;
        double sum = 0;
        int i = from;
        for (; i < count; i++) {
            double actual = batch.actuals[i];
            double real = batch.estimates[i];
            float nearest = (float) real;
            double gap = Math.abs(actual - real);
            double ulps = gap * ulpsPerUnit(real);
            int badness = badnessOfNonzero((float) actual, nearest, real);
            double product = Math.abs(actual * nearest);
            if (!(product > 0 && product <= Double.MAX_VALUE && ulps <= maxUlps && gap <= maxRelative * Math.abs(real))
                    || (seen >> badness & 1) == 0
                    || !(trusted || isBeyondDoubt(actual, real, ulps))) {
                break;
            }
            verdicts += 1L << (Byte.SIZE * badness);
            bins += 1L << (Byte.SIZE * Errors.binOf(ulps));
            sum += ulps;
        }
        errors.addOrdinary(verdicts, bins, sum);
        return i;
    }

    private void measureFloat(double x, double y, double actual, double real, Errors errors) {
        float nearest = (float) real;
        double gap = Math.abs(actual - real);
        double ulps = gap * ulpsPerUnit(real);
        if (!Float.isFinite(nearest) || !Double.isFinite(actual)) {
            addNonFinite(x, y, actual, nearest, errors);
        } else if (!oracle.isEstimateExact() && !isBeyondDoubt(actual, real, ulps)) {
            measureExactly(x, y, actual, errors);
        } else {
            boolean underflow = real == 0 && actual == 0 && !oracle.isEstimateExact() && isUnderflow(x, y, errors);
            boolean adjacent = Math.nextDown((float) actual) < real && real < Math.nextUp((float) actual);
            errors.add(
                    x,
                    y,
                    actual,
                    ulps,
                    underflow ? 1 : gap == 0 ? 0 : gap / Math.abs(real),
                    verdict(actual, nearest, true, adjacent));
        }
    }

    /** 0 for correct, 1 for faithful and 2 for neither. It has no branch, since whether a result is correctly rounded cannot be predicted. */
    private static int badnessOfNonzero(float actual, float nearest, double real) {
        long steps = Math.abs((long) Float.floatToRawIntBits(actual) - Float.floatToRawIntBits(nearest));
        long incorrect = -steps >>> 63;
        long beyondNeighbour = (1 - steps) >>> 63;
        long onRealsSide = Double.doubleToRawLongBits(0 - (real - nearest) * ((double) actual - nearest)) >>> 63;
        return (int) (incorrect + (incorrect & (beyondNeighbour | (1 - onRealsSide))));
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
                && (fromNearest > DOUBT || actual == (float) real || (ulps > 2 && !isNearPowerOfTwo(real)));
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

    private RuntimeException referenceFailed(double x, double y, RuntimeException thrown) {
        return new IllegalArgumentException("the reference failed at " + subject.literal(x, y) + ": " + thrown, thrown);
    }
}
