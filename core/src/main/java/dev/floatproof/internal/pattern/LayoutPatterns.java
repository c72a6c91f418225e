package dev.floatproof.internal.pattern;

import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.DataPattern;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Relations between the places of the numbers in two arrays. */
final class LayoutPatterns {
    private static final int MAX_SWAPPED_RANK = 5;

    private final Rows actual;
    private final Rows expected;
    private final Criterion criterion;
    private final double noise;
    private final double typical;

    /** With {@code isGross}, the failure is far above rounding noise, so a relation may be off by that much. */
    LayoutPatterns(Rows actual, Rows expected, Criterion general, boolean isGross) {
        this.actual = actual;
        this.expected = expected;
        Pairs own = new Pairs(actual.runs(), actual.runs(), general);
        criterion = own.criterion;
        noise = isGross ? own.noise() : 0;
        typical = own.typical(true, (first, second) -> true);
    }

    Optional<DataPattern> swappedAxes() {
        int rank = actual.shape().size();
        return rank < 2 || rank > MAX_SWAPPED_RANK || rank != expected.shape().size()
                ? Optional.empty()
                : swappedAxes(List.of());
    }

    Optional<DataPattern> shifted(Pairs pairs) {
        return Stream.of(1, -1)
                .filter(offset -> IntStream.range(0, pairs.actual.size())
                        .allMatch(row -> isShifted(pairs.actual.get(row), pairs.expected.get(row), offset)))
                .findFirst()
                .map(DataPattern.Shifted::new);
    }

    /** Finds the row, column or slice through a failed cell that has all the failures, and is at least half wrong. */
    Optional<DataPattern> slice(Pairs pairs, List<Integer> failed, long failures) {
        int rank = actual.shape().size();
        for (int axis = 0; rank > 1 && axis < rank; axis++) {
            int length = actual.shape().get(axis);
            long size = pairs.count / length;
            if (length > 1 && failures > 1 && failures <= size && 2 * failures >= size) {
                long stride = actual.stride(axis);
                long start = failed.get(axis) * stride;
                long[] cells = LongStream.range(0, size)
                        .map(k -> start + k / stride * stride * length + k % stride)
                        .toArray();
                if (Arrays.stream(cells)
                                .filter(cell -> !pairs.accepts(actual.cell(cell), expected.cell(cell)))
                                .count()
                        == failures) {
                    boolean negated =
                            Arrays.stream(cells).allMatch(cell -> matches(actual.cell(cell), -expected.cell(cell)));
                    return Optional.of(new DataPattern.Slice(rank, axis, failed.get(axis), negated));
                }
            }
        }
        return Optional.empty();
    }

    /** With so many failures in all, the last so many failing means that no others do. */
    static Optional<DataPattern> tail(Pairs pairs, long failures) {
        long left = failures;
        if (failures == 0 || pairs.count < Math.max(2 * failures, 4)) {
            return Optional.empty();
        }
        for (int row = pairs.actual.size() - 1; left > 0; row--) {
            for (int i = pairs.actual.get(row).size() - 1; i >= 0 && left > 0; i--, left--) {
                if (pairs.accepts(
                        pairs.actual.get(row).get(i), pairs.expected.get(row).get(i))) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(new DataPattern.Tail(failures));
    }

    /** Tries each way to go on from the axes chosen so far. */
    private Optional<DataPattern> swappedAxes(List<Integer> axes) {
        int rank = actual.shape().size();
        if (axes.size() == rank) {
            boolean isSwap = IntStream.range(0, rank).anyMatch(axis -> axes.get(axis) != axis);
            return isSwap && matchesWith(axes) ? Optional.of(new DataPattern.SwappedAxes(axes)) : Optional.empty();
        }
        return IntStream.range(0, rank)
                .filter(axis -> !axes.contains(axis)
                        && actual.shape().get(axis).equals(expected.shape().get(axes.size())))
                .mapToObj(axis -> swappedAxes(
                        Stream.concat(axes.stream(), Stream.of(axis)).toList()))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private boolean matchesWith(List<Integer> axes) {
        long[] strides = axes.stream().mapToLong(actual::stride).toArray();
        int[] lengths = expected.shape().stream().mapToInt(Integer::intValue).toArray();
        return LongStream.range(0, lengths[0] * expected.stride(0)).allMatch(cell -> {
            long rest = cell;
            long source = 0;
            for (int axis = lengths.length - 1; axis >= 0; rest /= lengths[axis--]) {
                source += rest % lengths[axis] * strides[axis];
            }
            return matches(actual.cell(source), expected.cell(cell));
        });
    }

    private boolean isShifted(Numbers first, Numbers second, int offset) {
        return first.size() > ValuePatterns.MIN_EVIDENCE
                && IntStream.range(Math.max(-offset, 0), first.size() - Math.max(offset, 0))
                        .allMatch(i -> matches(first.get(i), second.get(i + offset)));
    }

    private boolean matches(double number, double reference) {
        return Math.abs(number - reference) < noise * Math.max(Math.abs(reference), typical)
                || criterion.accepts(actual.runs().getFirst().format(), number, reference);
    }
}
