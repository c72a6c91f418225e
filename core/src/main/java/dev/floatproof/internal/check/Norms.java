package dev.floatproof.internal.check;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.walk.PairSink;
import dev.floatproof.internal.walk.Walk;
import org.jspecify.annotations.Nullable;

/** Decides {@code ||a - e|| <= r * max(||a||, ||e||)} in the 2-norm, over the reals, for all the floats of a structure. */
record Norms(Object expected, Tolerance tolerance) implements Requirement {
    @Override
    public String goal() {
        return Comparison.goalFor(expected, new Criterion.Within(tolerance)) + ", in norm";
    }

    @Override
    public @Nullable Mismatch judge(Object actual, Options options) {
        Comparison.refuseBarePatterns(actual, options);
        RoundedSums rounded = new RoundedSums();
        Mismatch other = gather(actual, options, rounded);
        if (other != null || rounded.proves(tolerance)) {
            return other;
        }
        ExactNormSums exact = new ExactNormSums(tolerance);
        gather(actual, options, exact);
        return exact.mismatch();
    }

    private @Nullable Mismatch gather(Object actual, Options options, PairSink sink) {
        return new Walk(options.actualReader(), options.expectedReader(), sink)
                .compare(
                        actual,
                        expected,
                        new Criterion.Within(tolerance),
                        options.rules().paths(),
                        false);
    }

    /** A screen: it proves only what holds with room to spare. */
    static final class RoundedSums implements PairSink {
        /** Between this and its inverse, no square that matters has overflowed or underflowed. */
        private static final double SAFE = 0x1p-900;

        private double gapSum;
        private double expectedSum;
        private long count;

        @Override
        public void accept(Object actual, Object expected, Place place) {
            // An exact number may not be a double, so it is left to the exact sums.
            double y = Scalars.isScalar(actual) && Scalars.isScalar(expected) ? Scalars.widen(expected) : Double.NaN;
            double gap = Scalars.nearestDouble(actual) - y;
            gapSum += gap * gap;
            expectedSum += y * y;
            count++;
        }

        @Override
        public void accept(Run actual, Run expected, int from, int to, Place place) {
            Numbers a = actual.numbers();
            Numbers e = expected.numbers();
            double gaps = gapSum;
            double squares = expectedSum;
            for (int i = from; i < to; i++) {
                double y = e.get(i);
                double gap = a.get(i) - y;
                gaps += gap * gap;
                squares += y * y;
            }
            gapSum = gaps;
            expectedSum = squares;
            count += to - from;
        }

        boolean proves(Tolerance tolerance) {
            double ratio = tolerance.relativePart().orElse(0);
            double limit = Math.max(
                    ratio * Math.sqrt(expectedSum), tolerance.absolutePart().orElse(0));
            double slack = (double) (count + 8) * 0x1p-50;
            return (expectedSum > SAFE || ratio == 0)
                    && limit * limit > SAFE
                    && limit * limit < 1 / SAFE
                    && Math.sqrt(gapSum) * (1 + slack) < limit;
        }
    }
}
