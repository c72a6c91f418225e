package dev.floatproof.accuracy;

import java.math.BigDecimal;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Measures a float function against estimates in double, and asks the exact meter only where those leave a doubt.
 *
 * @param reference what the estimates approximate; null if they are the reference themselves
 */
record FloatMeter(
        Meter exact,
        DoubleBinaryOperator estimate,
        @Nullable Reference reference) {
    /** Several times an estimate's error, in float ULPs. */
    private static final double DOUBT = 1e-7;

    /** Adding this rounds to a multiple of a half. */
    private static final double TO_HALVES = 0x1p51;

    private static final double ULPS_BELOW_BINADE = 0x1p23;

    /** Two loops, so that the processor can overlap the calls without waiting on the tallies. */
    void measure(Batch batch, int count, Errors errors) {
        Subject subject = exact.subject();
        double[] xs = batch.xs;
        double[] ys = batch.ys;
        double[] actuals = batch.actuals;
        double[] reals = batch.estimates;
        for (int i = 0; i < count; i++) {
            actuals[i] = subject.apply(xs[i], ys[i]);
            try {
                reals[i] = estimate.applyAsDouble(xs[i], ys[i]);
            } catch (RuntimeException thrown) {
                throw exact.referenceFailed(xs[i], ys[i], thrown);
            }
        }
        for (int i = tallyOrdinary(actuals, reals, 0, count, errors);
                i < count;
                i = tallyOrdinary(actuals, reals, i + 1, count, errors)) {
            measureFloat(xs[i], ys[i], actuals[i], reals[i], errors);
        }
    }

    /**
     * Counts results in registers for as long as they set no record and their error alone gives their verdict, and returns
     * the index of the first other one. No branch depends on a verdict, since those cannot be predicted.
     */
    private int tallyOrdinary(double[] actuals, double[] reals, int from, int count, Errors errors) {
        if (reference != null && errors.maxUlps() <= 0) {
            return from;
        }
        double maxUlps = Math.min(errors.maxUlps(), Double.MAX_VALUE);
        double maxRelative = errors.maxRelative();
        double doubt = reference == null ? 0 : DOUBT;
        long bins = 0;
        double sum = 0;
        int i = from;
        for (; i < count; i++) {
            double actual = actuals[i];
            double real = reals[i];
            double size = Math.abs(real);
            double gap = Math.abs(actual - real);
            double perUnit = ulpsPerUnit(real);
            double ulps = gap * perUnit;
            double fromHalves = Math.abs((ulps + TO_HALVES) - TO_HALVES - ulps);
            // Below the real value's binade the floats lie closer together, and a zero's sign counts.
            // Beside a half or a whole ULP the verdict changes.
            if (!(size < Float.MAX_VALUE && ulps <= maxUlps && gap <= maxRelative * size)
                    || Math.abs(actual) * perUnit < ULPS_BELOW_BINADE
                    || (fromHalves <= doubt && ulps > 0.25)) {
                break;
            }
            bins += 1L << (Byte.SIZE * Errors.binOf(ulps));
            sum += ulps;
        }
        errors.addOrdinary(bins, sum);
        return i;
    }

    private void measureFloat(double x, double y, double actual, double real, Errors errors) {
        float nearest = (float) real;
        double gap = Math.abs(actual - real);
        double ulps = gap * ulpsPerUnit(real);
        if (!Float.isFinite(nearest) || !Double.isFinite(actual)) {
            Meter.addNonFinite(x, y, actual, nearest, errors);
        } else if (reference != null && isInDoubt(actual, real, errors)) {
            int side = actual != nearest && ulpsFromNearest(real) <= DOUBT ? reference.sideOf(x, nearest) : 0;
            if (side == 0) {
                exact.measureExactly(x, y, actual, errors);
            } else {
                measureBeside(x, y, actual, real, side, errors);
            }
        } else {
            boolean underflow = real == 0 && actual == 0 && reference != null && isUnderflow(x, y, errors);
            boolean adjacent = Math.nextDown((float) actual) < real && real < Math.nextUp((float) actual);
            errors.add(
                    x,
                    y,
                    actual,
                    ulps,
                    underflow ? 1 : gap == 0 ? 0 : gap / Math.abs(real),
                    Meter.verdict(actual, nearest, true, adjacent));
        }
    }

    /** For a real value just to a known side of a float, which the result missed. Such inputs can be half of all floats. */
    private static void measureBeside(double x, double y, double actual, double real, int side, Errors errors) {
        double nearest = (float) real;
        double beside = Math.nextAfter(nearest, side * Double.POSITIVE_INFINITY);
        double shown = (real - nearest) * side > 0 ? real : nearest;
        double gap = Math.abs(actual - shown);
        double ulps = gap * ulpsPerUnit(beside);
        double relative = gap / Math.abs(shown);
        // An offset too small to show in a double still takes an error past a round bound, if it makes that error
        // larger.
        boolean widensGap = (actual - nearest) * side < 0;
        boolean widensRatio = actual != 0 && widensGap == ((actual < 0) == (nearest < 0));
        boolean adjacent = Math.nextDown((float) actual) < beside && beside < Math.nextUp((float) actual);
        errors.add(
                x,
                y,
                actual,
                widensGap ? Math.nextUp(ulps) : ulps,
                widensRatio ? Math.nextUp(relative) : relative,
                Meter.verdict(actual, nearest, true, adjacent));
    }

    /** A zero estimate may stand for a tiny real value, from which a zero result is off by all of it. */
    private boolean isUnderflow(double x, double y, Errors errors) {
        if (errors.maxRelative() >= 1) {
            return false;
        }
        BigDecimal real = exact.realValue(x, y).value();
        return real != null && real.signum() != 0;
    }

    /**
     * An estimate cannot tell on which side of a tie, or of a float that the result missed, the real value lies. Nor can it
     * tell a tiny error from none, which matters until some error has been seen.
     */
    private static boolean isInDoubt(double actual, double real, Errors errors) {
        double fromNearest = ulpsFromNearest(real);
        return Math.abs(fromNearest - 0.5) <= DOUBT
                || (fromNearest <= DOUBT && (actual != (float) real || errors.maxUlps() <= 0));
    }

    private static double ulpsFromNearest(double real) {
        return Math.abs((float) real - real) * ulpsPerUnit(real);
    }

    private static double ulpsPerUnit(double real) {
        long binade =
                Math.max(Double.doubleToRawLongBits(real) >>> 52 & 0x7FF, Double.MAX_EXPONENT + Float.MIN_EXPONENT);
        return Double.longBitsToDouble((2 * Double.MAX_EXPONENT + 23 - binade) << 52);
    }
}
