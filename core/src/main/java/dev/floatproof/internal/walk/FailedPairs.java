package dev.floatproof.internal.walk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Gaps;
import dev.floatproof.internal.exact.Grid;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Criterion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Running statistics of failed pairs. They stay primitive until the summary, since there may be millions. */
final class FailedPairs {
    private static final int BUCKETS = 64;

    private final int worstKept;
    private final List<Entry> worst = new ArrayList<>();
    private final long[] histogram = new long[BulkMismatch.Statistics.BINS];
    private final long[] spread = new long[BUCKETS];
    private int spreadShift;
    private long count;
    private long nanCount;
    private long infinityCount;
    private @Nullable Source lastSource;
    private boolean mixedCriteria;
    private @Nullable Entry first;
    private @Nullable Entry greatestAbsolute;
    private @Nullable Entry greatestRelative;
    private @Nullable Entry greatestUlps;

    /** Pairs that share a format and a criterion. */
    static final class Source {
        private final IntFunction<BulkMismatch.Site> siteAt;
        private final Grid grid;
        private final Criterion criterion;
        private final double ulps;
        private final double period;
        private final double relative;
        private final double absolute;

        Source(IntFunction<BulkMismatch.Site> siteAt, FloatFormat format, Criterion criterion) {
            this.siteAt = siteAt;
            this.criterion = criterion;
            grid = Grid.of(format);
            Tolerance tolerance = criterion
                    .limit()
                    .orElse(criterion instanceof Criterion.Equal ? Tolerance.absolute(0) : Tolerance.ulps(0));
            ulps = Math.max(
                    (double) tolerance.ulpsPart().orElse(-1),
                    tolerance.ulpErrorPart().orElse(-1));
            period = tolerance.period().orElse(0);
            relative = tolerance.relativePart().orElse(-1);
            absolute = tolerance.absolutePart().orElse(-1);
        }

        /** How many times over its most generous limit a pair is. With only zero limits, the gap itself. */
        double severity(double steps, double relativeGap, double gap) {
            if (ulps <= 0 && relative <= 0 && absolute <= 0) {
                return ulps == 0 ? steps : relative == 0 ? relativeGap : gap;
            }
            return Math.min(Math.min(over(steps, ulps), over(relativeGap, relative)), over(gap, absolute));
        }

        private static double over(double measure, double limit) {
            return limit > 0 ? measure / limit : Double.MAX_VALUE;
        }
    }

    /** {@code halfGap} orders the gaps that overflow. */
    private record Entry(
            Source source, int index, double severity, double gap, double halfGap, double relativeGap, long steps) {
        boolean hasWiderGapThan(Entry other) {
            return gap > other.gap || (gap == other.gap && halfGap > other.halfGap);
        }

        boolean isWorseThan(Entry other) {
            return severity > other.severity || (severity == other.severity && hasWiderGapThan(other));
        }

        BulkMismatch.Site site() {
            return source.siteAt.apply(index);
        }
    }

    FailedPairs(int worstKept) {
        this.worstKept = worstKept;
    }

    void add(Source source, int index, long position, double actual, double expected) {
        count++;
        if (source != lastSource) {
            mixedCriteria |= lastSource != null && !lastSource.criterion.equals(source.criterion);
            lastSource = source;
        }
        addToSpread(position);
        Entry entry = Double.isFinite(actual) && Double.isFinite(expected)
                ? measure(source, index, actual, expected)
                : countNonFinite(source, index, actual, expected);
        if (first == null) {
            first = entry;
        }
        int rank = worst.size();
        while (rank > 0 && entry.isWorseThan(worst.get(rank - 1))) {
            rank--;
        }
        if (rank < worstKept) {
            if (worst.size() == worstKept) {
                worst.remove(worstKept - 1);
            }
            worst.add(rank, entry);
        }
    }

    private Entry countNonFinite(Source source, int index, double actual, double expected) {
        if (Double.isNaN(actual) || Double.isNaN(expected)) {
            nanCount++;
        } else {
            infinityCount++;
        }
        return new Entry(source, index, Double.POSITIVE_INFINITY, 0, 0, 0, 0);
    }

    private Entry measure(Source source, int index, double actual, double expected) {
        double gap = Math.abs(actual - expected);
        double halfGap = Math.abs(actual / 2 - expected / 2);
        double larger = Math.max(Math.abs(actual), Math.abs(expected));
        double relativeGap = gap == 0 ? 0 : Double.isFinite(gap) ? gap / larger : halfGap / (larger / 2);
        if (source.period > 0) {
            gap = Gaps.modulo(actual, expected, source.period);
        }
        boolean countable = source.grid.isInRange(expected);
        long steps = countable ? source.grid.steps(actual, expected) : -1;
        double severity = source.severity(steps < 0 ? 0x1p64 + (double) steps : (double) steps, relativeGap, gap);
        Entry entry = new Entry(source, index, Math.min(severity, Double.MAX_VALUE), gap, halfGap, relativeGap, steps);

        if (greatestAbsolute == null || entry.hasWiderGapThan(greatestAbsolute)) {
            greatestAbsolute = entry;
        }
        if (greatestRelative == null || relativeGap > greatestRelative.relativeGap) {
            greatestRelative = entry;
        }
        if (countable) {
            histogram[BulkMismatch.Statistics.binOf(steps)]++;
            if (greatestUlps == null || Long.compareUnsigned(steps, greatestUlps.steps) > 0) {
                greatestUlps = entry;
            }
        }
        return entry;
    }

    private void addToSpread(long position) {
        widenSpreadTo(position);
        spread[(int) (position >> spreadShift)]++;
    }

    /** The total is unknown until the end, so buckets merge in twos as positions grow. */
    private void widenSpreadTo(long position) {
        for (; position >> spreadShift >= BUCKETS; spreadShift++) {
            for (int i = 0; i < BUCKETS; i++) {
                spread[i] = i < BUCKETS / 2 ? spread[2 * i] + spread[2 * i + 1] : 0;
            }
        }
    }

    BulkMismatch.Statistics summarise(long compared) {
        widenSpreadTo(compared - 1);
        return new BulkMismatch.Statistics(
                count,
                mixedCriteria ? Optional.empty() : Optional.of(Objects.requireNonNull(lastSource).criterion),
                Objects.requireNonNull(first).site(),
                worst.stream().map(Entry::site).toList(),
                site(greatestAbsolute),
                site(greatestRelative),
                site(greatestUlps),
                nanCount,
                infinityCount,
                Arrays.stream(histogram).boxed().toList(),
                Arrays.stream(spread, 0, (int) ((compared - 1) >> spreadShift) + 1)
                        .boxed()
                        .toList(),
                1L << spreadShift);
    }

    private static Optional<BulkMismatch.Site> site(@Nullable Entry entry) {
        return Optional.ofNullable(entry).map(Entry::site);
    }
}
