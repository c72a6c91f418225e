package dev.floatproof.accuracy;

import dev.floatproof.compare.Tolerance;

/** Measures a float function against a function in double that is taken as exact. */
record DoubleReferenceMeter(Meter meter, Accuracy.TernaryFunction reference) {
    /** Adding this rounds to a multiple of a half. */
    private static final double TO_HALVES = 0x1p51;

    private static final double ULPS_BELOW_BINADE = 0x1p23;

    /** Two loops, so that the processor can overlap the calls without waiting on the tallies. */
    void measure(Batch batch, int count, ErrorStatistics errors) {
        Subject subject = meter.subject();
        double[] xs = batch.xs;
        double[] ys = batch.ys;
        double[] zs = batch.zs;
        double[] actuals = batch.actuals;
        double[] reals = batch.reals;
        for (int i = 0; i < count; i++) {
            actuals[i] = subject.apply(xs[i], ys[i], zs[i]);
            try {
                reals[i] = reference.apply(xs[i], ys[i], zs[i]);
            } catch (RuntimeException thrown) {
                throw meter.referenceFailed(batch.at(i), thrown);
            }
        }
        for (int i = tallyOrdinary(actuals, reals, 0, count, errors);
                i < count;
                i = tallyOrdinary(actuals, reals, i + 1, count, errors)) {
            measureOne(batch.at(i), actuals[i], reals[i], errors);
        }
    }

    /**
     * Counts results in registers for as long as they set no record and their error alone gives their verdict, and
     * returns the index of the first other one. No branch depends on a verdict, since those cannot be predicted.
     */
    private int tallyOrdinary(double[] actuals, double[] reals, int from, int count, ErrorStatistics errors) {
        if (meter.limits().tolerance() != null) {
            return from;
        }
        double maxUlps = Math.min(errors.maxUlps(), Double.MAX_VALUE);
        double maxRelative = errors.maxRelative();
        long bins = 0;
        double sum = 0;
        double squares = 0;
        int i = from;
        for (; i < count; i++) {
            double actual = actuals[i];
            double real = reals[i];
            double size = Math.abs(real);
            double gap = Math.abs(actual - real);
            double perUnit = ulpsPerUnit(real);
            double ulps = gap * perUnit;
            // Below the real value's binade the floats lie closer together, and a zero's sign counts.
            // At a half or a whole ULP the verdict changes.
            if (!(size < Float.MAX_VALUE && ulps <= maxUlps && gap <= maxRelative * size)
                    || Math.abs(actual) * perUnit < ULPS_BELOW_BINADE
                    || ((ulps + TO_HALVES) - TO_HALVES == ulps && ulps > 0.25)) {
                break;
            }
            bins += 1L << (Byte.SIZE * ErrorStatistics.binOf(ulps));
            sum += ulps;
            squares += ulps * ulps;
        }
        errors.addOrdinary(bins, sum, squares);
        return i;
    }

    private void measureOne(Arguments at, double actual, double real, ErrorStatistics errors) {
        float nearest = (float) real;
        if (!Float.isFinite(nearest) || !Double.isFinite(actual)) {
            Meter.addNonFinite(at, actual, nearest, errors);
            return;
        }
        double gap = Math.abs(actual - real);
        double ulps = gap * ulpsPerUnit(real);
        double relative = gap == 0 ? 0 : gap / Math.abs(real);
        boolean adjacent = Math.nextDown((float) actual) < real && real < Math.nextUp((float) actual);
        errors.add(at, actual, ulps, relative, Meter.verdict(actual, nearest, true, adjacent));
        Tolerance tolerance = meter.limits().tolerance();
        if (tolerance != null && !tolerance.accepts((float) actual, real)) {
            errors.addOutside(new Point(at, actual, ulps, relative));
        }
    }

    private static double ulpsPerUnit(double real) {
        long binade =
                Math.max(Double.doubleToRawLongBits(real) >>> 52 & 0x7FF, Double.MAX_EXPONENT + Float.MIN_EXPONENT);
        return Double.longBitsToDouble((2 * Double.MAX_EXPONENT + 23 - binade) << 52);
    }
}
