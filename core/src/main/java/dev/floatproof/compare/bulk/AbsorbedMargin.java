package dev.floatproof.compare.bulk;

import org.jspecify.annotations.Nullable;

/**
 * Adding {@code |a - e| * gapScale} leaves {@code smaller * lift} unchanged, so it is at most half a ULP of that. The
 * lift is a power of two that keeps the scaled gap clear of underflow.
 */
record AbsorbedMargin(
        double gapScale, double lift, @Nullable Margin ceiling) implements Margin {

    @Override
    public void addExcess(double[] a, double[] e, double[] lanes, int count) {
        for (int i = 0; i < count; i++) {
            lanes[i] += excess(a[i], e[i]);
        }
    }

    @Override
    public void addExcess(float[] a, float[] e, float[] lanes, int count) {
        for (int i = 0; i < count; i++) {
            lanes[i] += excess(a[i], e[i]);
        }
    }

    @Override
    public double maxExcess(double[] a, double[] e, int from, int to) {
        int half = (to - from) / 2;
        double max = 0;
        for (int i = from; i < to - half; i++) {
            max = Math.max(max, excess(a[i], e[i]) + excess(a[i + half], e[i + half]));
        }
        return max;
    }

    @Override
    public float maxExcess(float[] a, float[] e, int from, int to) {
        int half = (to - from) / 2;
        float max = 0;
        for (int i = from; i < to - half; i++) {
            max = Math.max(max, excess(a[i], e[i]) + excess(a[i + half], e[i + half]));
        }
        return max;
    }

    private double excess(double a, double e) {
        double gap = Math.abs(a - e);
        double smaller = (Math.abs(e) - gap) * lift;
        return (smaller + gap * gapScale) - smaller;
    }

    private float excess(float a, float e) {
        float gap = Math.abs(a - e);
        float smaller = (Math.abs(e) - gap) * (float) lift;
        return (smaller + gap * (float) gapScale) - smaller;
    }
}
