package dev.floatproof.accuracy;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.report.Values;

/** The values of a format from {@code low} to {@code high}. Keys number them in order, with -0.0 just below 0.0. */
record Range(FloatFormat format, double low, double high) {
    /** The values within a closed real interval. An end at zero takes in both zeros. */
    static Range within(FloatFormat format, double low, double high) {
        double first = atOrAbove(format, low);
        double last = -atOrAbove(format, -high);
        if (!(first <= last)) {
            throw new IllegalArgumentException("the range [" + FloatValue.of(low) + ", " + FloatValue.of(high)
                    + "] holds no " + format.describe());
        }
        return new Range(format, first == 0 ? -0.0 : first, last == 0 ? 0.0 : last);
    }

    long keyOf(double value) {
        return format == FloatFormat.BINARY32
                ? flip(Float.floatToRawIntBits((float) value), Integer.MAX_VALUE)
                : flip(Double.doubleToRawLongBits(value), Long.MAX_VALUE);
    }

    double valueAt(long key) {
        return format == FloatFormat.BINARY32
                ? Float.intBitsToFloat((int) flip(key, Integer.MAX_VALUE))
                : Double.longBitsToDouble(flip(key, Long.MAX_VALUE));
    }

    /** Approximate beyond 2^53. */
    double size() {
        long steps = keyOf(high) - keyOf(low);
        return (steps < 0 ? 0x1p64 : 0) + (double) steps + 1;
    }

    /** The value so many steps from another, or the end of the range if that comes first. */
    double step(double from, long steps) {
        long key = keyOf(from);
        long moved = key + steps;
        boolean wrapped = (moved < key) != (steps < 0);
        return wrapped ? from : valueAt(Math.max(keyOf(low), Math.min(moved, keyOf(high))));
    }

    /** The value at a share of the way through the real interval, less any infinite end. */
    double evenly(double share) {
        double largest = format == FloatFormat.BINARY32 ? Float.MAX_VALUE : Double.MAX_VALUE;
        double value = Math.max(low, -largest) * (1 - share) + Math.min(high, largest) * share;
        return Math.max(low, Math.min(format == FloatFormat.BINARY32 ? (float) value : value, high));
    }

    /** Where a value lies on a plot's axis, from 0 to 1. */
    double shareOf(double value) {
        double share =
                isLinear() ? (value - low) / (high - low) : ((double) keyOf(value) - (double) keyOf(low)) / size();
        return share > 0 ? Math.min(share, 1) : 0;
    }

    /** The inverse of {@link #shareOf}. */
    double atShare(double share) {
        return isLinear()
                ? evenly(share)
                : Math.max(
                        low,
                        Math.min(valueAt(Math.min((long) ((double) keyOf(low) + share * size()), keyOf(high))), high));
    }

    /** Otherwise each binade gets the same room, which is roughly a logarithmic axis. */
    boolean isLinear() {
        double larger = Math.max(Math.abs(low), Math.abs(high));
        return (low > 0 || high < 0) ? larger / Math.min(Math.abs(low), Math.abs(high)) <= 1e3 : larger <= 1e6;
    }

    @Override
    public String toString() {
        return "[" + Values.text(format.round(low)) + ", " + Values.text(format.round(high)) + "]";
    }

    private static double atOrAbove(FloatFormat format, double bound) {
        FloatValue nearest = format.round(bound);
        return (nearest.doubleValue() < bound ? nearest.nextUp() : nearest).doubleValue();
    }

    private static long flip(long bitsOrKey, long magnitudeMask) {
        return bitsOrKey < 0 ? bitsOrKey ^ magnitudeMask : bitsOrKey;
    }
}
