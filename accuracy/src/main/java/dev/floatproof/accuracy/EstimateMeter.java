package dev.floatproof.accuracy;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;

/**
 * Measures a result against an estimate, unless the estimate's error could change the verdict or the histogram's bin.
 * All lengths here are in ULPs of the real value's binade.
 */
record EstimateMeter(FloatFormat format, Limits limits) {
    /** Stands for an offset that is too small to show but whose sign is known. */
    private static final double HAIR = 0x1p-900;

    /** Covers the few roundings in an error that is worked out in double. */
    private static final double ROUNDING = 1 + 0x1p-48;

    /** Returns false, with nothing added, if exact arithmetic must decide. */
    boolean measure(Arguments at, double actual, Estimate estimate, ErrorStatistics errors) {
        double high = estimate.value().hi();
        double low = estimate.side() == 0
                ? estimate.value().lo()
                : estimate.side() * Math.abs(estimate.value().lo());
        int side = estimate.side() != 0 ? estimate.side() : (int) Math.signum(low);
        boolean isJustBelowBinade = Double.doubleToRawLongBits(high) << 12 == 0 && side * high < 0;
        int binade = Math.getExponent(high) + estimate.scale() - (isJustBelowBinade ? 1 : 0);
        int ulpExponent = Math.max(binade, format.minExponent()) - format.fractionBits();
        double units = scaled(high, estimate.scale() - ulpExponent);
        double doubt = Math.abs(units) * Estimate.ERROR;

        // The real value is nearest + offset.
        double nearest = Math.rint(units);
        double offset = (units - nearest) + scaled(low, estimate.scale() - ulpExponent);
        nearest += Math.rint(offset);
        offset -= Math.rint(offset);
        if (Math.abs(offset) >= 0.5 - 0x1p-50 - doubt) {
            return false;
        }
        int knownSide = nearest == 0 ? (int) Math.signum(high) : units == nearest ? estimate.side() : 0;
        offset = knownSide == 0 ? offset : knownSide * Math.max(Math.abs(offset), HAIR);

        double rounded = Math.copySign(scaled(nearest, ulpExponent), high);
        boolean overflows =
                format == FloatFormat.BINARY32 ? Float.isInfinite((float) rounded) : Double.isInfinite(rounded);
        if (overflows || !Double.isFinite(actual)) {
            Meter.addNonFinite(at, actual, overflows ? rounded * Double.POSITIVE_INFINITY : rounded, errors);
            return true;
        }
        double result = scaled(actual, -ulpExponent);
        double steps = result - nearest;
        double ulps = Math.abs(steps - offset);
        // An offset too small to show still takes an error past a round bound, if it makes that error larger.
        ulps = steps * offset < 0 && ulps == Math.abs(steps) ? Math.nextUp(ulps) : ulps;
        // Where the doubt is lost in the error's own rounding, the side matters only if it decides the binade.
        boolean needsSide = Math.abs(steps) < 0x1p40 || Double.doubleToRawLongBits(high) << 12 == 0;
        if (steps != 0 && knownSide == 0 && ((needsSide && Math.abs(offset) <= doubt) || isNearBinEnd(ulps, doubt))) {
            return false;
        }
        double relative = actual == 0 ? 1 : ulps / Math.abs(nearest + offset);
        if (!(relative < Double.MAX_VALUE) || (nearest == 0 && actual != 0 && Math.abs(units) < HAIR)) {
            return false;
        }
        // Where the offset surely narrows the gap, the whole steps bound it.
        double most = Math.min((ulps + doubt) * ROUNDING, knownSide * steps > 0 ? Math.abs(steps) : Double.MAX_VALUE);
        if ((most > limits.ulps() && errors.maxUlps() <= limits.ulps())
                || (atMost(relative) > limits.relative() && errors.maxRelative() <= limits.relative())) {
            return false;
        }
        Tolerance tolerance = limits.tolerance();
        boolean staysInBinade = result * nearest > 0 && Math.abs(result) >= scaled(1, format.fractionBits());
        if (tolerance != null
                && errors.outside().filter(worst -> worst.ulpError() >= most).isEmpty()
                && !isSurelyInside(
                        tolerance,
                        most,
                        relative,
                        ulpExponent,
                        steps == 0 || staysInBinade ? Math.abs(steps) : Double.NaN)) {
            if (errors.outside().isEmpty() || Math.abs(steps) < 2 || !isSurelyOutside(tolerance, actual, rounded)) {
                return false;
            }
            errors.addOutside(new Point(at, actual, ulps, relative));
        }
        errors.add(at, actual, ulps, relative, Meter.verdict(actual, rounded, true, steps == Math.signum(offset)));
        return true;
    }

    /** Returns a bound on the error in ULPs that the worst of a sweep's estimates may stand for. */
    static double atMost(double ulps, FloatFormat format) {
        return (ulps + Math.scalb(2 * Estimate.ERROR, format.precision())) * ROUNDING;
    }

    /** Returns a bound on the relative error that an estimated one may stand for. */
    static double atMost(double relative) {
        return (relative + 2 * Estimate.ERROR) * ROUNDING;
    }

    /** The steps are NaN where they are not counted in one binade. */
    private static boolean isSurelyInside(
            Tolerance tolerance, double mostUlps, double relative, int ulpExponent, double steps) {
        return mostUlps <= tolerance.ulpErrorPart().orElse(-1)
                || atMost(relative) <= tolerance.relativePart().orElse(-1)
                || Math.nextUp(scaled(mostUlps, ulpExponent))
                        <= tolerance.absolutePart().orElse(-1)
                || steps * ROUNDING < (double) tolerance.ulpsPart().orElse(-1) + 1;
    }

    /** The real value lies beyond the neighbour of its rounded value that is nearer to the result. */
    private boolean isSurelyOutside(Tolerance tolerance, double actual, double rounded) {
        double nearer = format == FloatFormat.BINARY32
                ? Math.nextAfter((float) rounded, actual)
                : Math.nextAfter(rounded, actual);
        return tolerance.period().isEmpty()
                && !tolerance.acceptsIn(format, actual, nearer)
                && !tolerance.acceptsIn(format, actual, rounded);
    }

    private static boolean isNearBinEnd(double ulps, double doubt) {
        return ErrorStatistics.binOf(Math.max(ulps / ROUNDING - doubt, 0))
                != ErrorStatistics.binOf(ulps * ROUNDING + doubt);
    }

    /** {@link Math#scalb} loops, where one product nearly always does. */
    private static double scaled(double value, int exponent) {
        return Math.abs(exponent) < Double.MAX_EXPONENT
                ? value * Double.longBitsToDouble((long) (exponent + Double.MAX_EXPONENT) << 52)
                : Math.scalb(value, exponent);
    }
}
