package dev.floatproof.internal.scan;

import dev.floatproof.internal.exact.Numbers;

/** Evaluates a {@link Margin} with no ceiling on two arrays where they lie. It cannot tell which pair it failed to prove. */
record InPlaceScreen(Margin margin, boolean doubles) implements Screen {
    @Override
    public boolean proves(Numbers actual, Numbers expected, int from, int to) {
        if (doubles) {
            return actual.array() instanceof double[] a
                    && expected.array() instanceof double[] e
                    && margin.maxExcess(a, e, from, to) == 0;
        }
        return actual.array() instanceof float[] a
                && expected.array() instanceof float[] e
                && margin.maxExcess(a, e, from, to) == 0;
    }
}
