package dev.floatproof.internal.scan;

import org.jspecify.annotations.Nullable;

/** {@code |a - e| * gapScale <= |e| * weight + offset}. The scale is an integer, so underflow loses nothing of that product. */
record LinearMargin(
        double gapScale,
        double weight,
        double offset,
        @Nullable Margin ceiling) implements Margin {
    static LinearMargin absolute(double limit) {
        return new LinearMargin(1, 0, limit, null);
    }

    @Override
    public void addExcess(double[] a, double[] e, double[] lanes, int count) {
        double scale = gapScale;
        double slope = weight;
        double base = offset;
        for (int i = 0; i < count; i++) {
            lanes[i] += excess(a[i], e[i], scale, slope, base);
        }
    }

    @Override
    public void addExcess(float[] a, float[] e, float[] lanes, int count) {
        float scale = (float) gapScale;
        float slope = (float) weight;
        float base = (float) offset;
        for (int i = 0; i < count; i++) {
            lanes[i] += excess(a[i], e[i], scale, slope, base);
        }
    }

    @Override
    public double maxExcess(double[] a, double[] e, int from, int to) {
        double scale = gapScale;
        double slope = weight;
        double base = offset;
        int half = (to - from) / 2;
        double max = 0;
        for (int i = from; i < to - half; i++) {
            max = Math.max(
                    max, excess(a[i], e[i], scale, slope, base) + excess(a[i + half], e[i + half], scale, slope, base));
        }
        return max;
    }

    @Override
    public float maxExcess(float[] a, float[] e, int from, int to) {
        float scale = (float) gapScale;
        float slope = (float) weight;
        float base = (float) offset;
        int half = (to - from) / 2;
        float max = 0;
        for (int i = from; i < to - half; i++) {
            max = Math.max(
                    max, excess(a[i], e[i], scale, slope, base) + excess(a[i + half], e[i + half], scale, slope, base));
        }
        return max;
    }

    private static double excess(double a, double e, double gapScale, double weight, double offset) {
        double over = Math.abs(a - e) * gapScale - (Math.abs(e) * weight + offset);
        return over + Math.abs(over);
    }

    private static float excess(float a, float e, float gapScale, float weight, float offset) {
        float over = Math.abs(a - e) * gapScale - (Math.abs(e) * weight + offset);
        return over + Math.abs(over);
    }
}
