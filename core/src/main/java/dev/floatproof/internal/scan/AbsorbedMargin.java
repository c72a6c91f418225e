package dev.floatproof.internal.scan;

import org.jspecify.annotations.Nullable;

/**
 * Adding {@code |a - e| * gapScale} leaves {@code smaller * lift} unchanged, so it is at most half a ULP of that. The
 * lift is a power of two that keeps the scaled gap clear of underflow.
 */
record AbsorbedMargin(
        double gapScale, double lift, @Nullable Margin ceiling) implements Margin {

    @Override
    public void addExcess(double[] a, double[] e, double[] lanes, int count) {
        double scale = gapScale;
        double factor = lift;
        for (int i = 0; i < count; i++) {
            lanes[i] += excess(a[i], e[i], scale, factor);
        }
    }

    @Override
    public void addExcess(float[] a, float[] e, float[] lanes, int count) {
        float scale = (float) gapScale;
        float factor = (float) lift;
        for (int i = 0; i < count; i++) {
            lanes[i] += excess(a[i], e[i], scale, factor);
        }
    }

    @Override
    public double maxExcess(double[] a, double[] e, int from, int to) {
        double scale = gapScale;
        double factor = lift;
        int half = (to - from) / 2;
        double max = 0;
        for (int i = from; i < to - half; i++) {
            max = Math.max(max, excess(a[i], e[i], scale, factor) + excess(a[i + half], e[i + half], scale, factor));
        }
        return max;
    }

    @Override
    public float maxExcess(float[] a, float[] e, int from, int to) {
        float scale = (float) gapScale;
        float factor = (float) lift;
        int half = (to - from) / 2;
        float max = 0;
        for (int i = from; i < to - half; i++) {
            max = Math.max(max, excess(a[i], e[i], scale, factor) + excess(a[i + half], e[i + half], scale, factor));
        }
        return max;
    }

    private static double excess(double a, double e, double gapScale, double lift) {
        double gap = Math.abs(a - e);
        double smaller = (Math.abs(e) - gap) * lift;
        return (smaller + gap * gapScale) - smaller;
    }

    private static float excess(float a, float e, float gapScale, float lift) {
        float gap = Math.abs(a - e);
        float smaller = (Math.abs(e) - gap) * lift;
        return (smaller + gap * gapScale) - smaller;
    }
}
