package dev.floatproof.internal.pattern;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.Criterion;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Actual and expected numbers side by side, in rows of equal lengths, and what counts as rounding noise among them. */
final class Pairs {
    private static final int SAMPLE = 512;

    /** A user's relative tolerance counts as noise up to this. */
    private static final double MAX_NOISE = 1e-3;

    final List<Numbers> actual;
    final List<Numbers> expected;
    final Criterion criterion;
    final FloatFormat format;
    final long count;

    /** Finite pairs from all over the data, as actual and expected. */
    final List<double[]> sample = new ArrayList<>();

    /** The share of a number that the roundings of a long computation can add up to: a third of its bits. */
    final double rounding;

    interface Test {
        boolean holds(double actual, double expected);
    }

    Pairs(List<Numbers> actual, List<Numbers> expected, Criterion general) {
        this.actual = actual;
        this.expected = expected;
        format = actual.getFirst().format();
        criterion = general.forFormat(format);
        count = actual.stream().mapToLong(Numbers::size).sum();
        rounding = Math.scalb(format.machineEpsilon(), format.precision() / 3);
        // An odd stride, so that it does not keep to one column of a typical matrix.
        long stride = (count / SAMPLE) | 1;
        long next = 0;
        for (int row = 0; row < actual.size(); next -= actual.get(row++).size()) {
            for (; next < actual.get(row).size(); next += stride) {
                double[] pair = {
                    actual.get(row).get((int) next), expected.get(row).get((int) next)
                };
                if (Double.isFinite(pair[0]) && Double.isFinite(pair[1])) {
                    sample.add(pair);
                }
            }
        }
    }

    /** Returns null unless the rows have the same lengths, and the actual ones one format. */
    static @Nullable Pairs of(Rows actual, Rows expected, Criterion criterion) {
        List<Numbers> first = actual.runs();
        List<Numbers> second = expected.runs();
        boolean alike = actual.shape().equals(expected.shape())
                && first.size() == second.size()
                && IntStream.range(0, first.size())
                        .allMatch(row -> first.get(row).size()
                                        == second.get(row).size()
                                && first.get(row).format() == first.getFirst().format());
        return alike ? new Pairs(first, second, criterion) : null;
    }

    /** Returns the share of a number that a pattern may leave unexplained. */
    double noise() {
        double stated = criterion
                .limit()
                .map(tolerance -> tolerance.relativePart().orElse(0))
                .orElse(0.0);
        FloatFormat other = expected.getFirst().format();
        return Math.max(
                Math.max(rounding, Math.scalb(other.machineEpsilon(), other.precision() / 3)),
                Math.min(stated, MAX_NOISE));
    }

    /** Returns the lower median of the nonzero magnitudes on one side of the chosen pairs, or zero. */
    double typical(boolean ofActual, Test chosen) {
        double[] magnitudes = sample.stream()
                .filter(pair -> chosen.holds(pair[0], pair[1]))
                .mapToDouble(pair -> Math.abs(pair[ofActual ? 0 : 1]))
                .filter(magnitude -> magnitude > 0)
                .sorted()
                .toArray();
        return magnitudes.length == 0 ? 0 : magnitudes[(magnitudes.length - 1) / 2];
    }

    boolean accepts(double first, double second) {
        return criterion.accepts(format, first, second);
    }

    boolean everywhere(Test test) {
        for (int row = 0; row < actual.size(); row++) {
            Numbers first = actual.get(row);
            Numbers second = expected.get(row);
            for (int i = 0; i < first.size(); i++) {
                if (!test.holds(first.get(i), second.get(i))) {
                    return false;
                }
            }
        }
        return true;
    }

    long failures() {
        long[] failures = {0};
        everywhere((first, second) -> accepts(first, second) || ++failures[0] > 0);
        return failures[0];
    }
}
