package dev.floatproof.accuracy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The errors at some inputs, in constant space. */
final class ErrorStatistics {
    /** The histogram's bins end at these errors; the last has all that are larger. */
    static final List<Double> BIN_ENDS = List.of(0.5, 1.0, 2.0, 4.0, 16.0, 256.0, 65536.0, Double.POSITIVE_INFINITY);

    private static final int[] BIN_BY_EXPONENT = IntStream.rangeClosed(0, 2 * Double.MAX_EXPONENT + 1)
            .map(field -> (int) BIN_ENDS.stream()
                    .filter(end -> end < Math.scalb(1.0, field - Double.MAX_EXPONENT))
                    .count())
            .toArray();

    enum Verdict {
        CORRECT,
        /** The other of the two values around the real one. */
        FAITHFUL,
        UNFAITHFUL,
        WRONG_ZERO_SIGN,
        WRONG_NAN,
        WRONG_INFINITY
    }

    final long[] histogram = new long[BIN_ENDS.size()];
    private final long[] verdicts = new long[Verdict.values().length];
    private final Map<Verdict, Point> firstOfVerdict = new EnumMap<>(Verdict.class);
    private double sum;
    private double sumOfSquares;
    private long undefined;
    private long poles;
    private @Nullable Point outside;
    private double maxUlps = -1;
    private double maxRelative = -1;
    private @Nullable Point worst;
    private @Nullable Point worstRelative;
    private double lowestInput = Double.NaN;
    private double highestInput = Double.NaN;

    @SuppressWarnings("EnumOrdinal") // a counter for each constant, on the hot path
    void add(Arguments at, double actual, double ulps, double relative, Verdict verdict) {
        if (verdicts[verdict.ordinal()]++ == 0) {
            firstOfVerdict.putIfAbsent(verdict, new Point(at, actual, ulps, relative));
        }
        histogram[binOf(ulps)]++;
        sum += ulps;
        // A square that underflows would be slow, and adds nothing.
        sumOfSquares += ulps < 0x1p-500 ? 0 : ulps * ulps;
        if (ulps > maxUlps || relative > maxRelative) {
            keepIfWorst(new Point(at, actual, ulps, relative));
        }
    }

    /**
     * Adds results that are correct in the first bin, faithful in the second and otherwise neither. Each byte counts one bin.
     * None sets a record, so a point at least as bad is kept already.
     */
    @SuppressWarnings("EnumOrdinal")
    void addOrdinary(long binCounts, double ulpSum, double squareSum) {
        sumOfSquares += squareSum;
        for (int bin = 0; binCounts != 0 && bin < histogram.length; bin++) {
            long count = binCounts >>> (Byte.SIZE * bin) & 0xFF;
            histogram[bin] += count;
            verdicts[Math.min(bin, Verdict.UNFAITHFUL.ordinal())] += count;
        }
        sum += ulpSum;
    }

    /** Every bin ends at a power of two, so the exponent just below the error decides. */
    static int binOf(double ulps) {
        return BIN_BY_EXPONENT[(int) ((Double.doubleToRawLongBits(ulps) - 1) >> 52) + 1];
    }

    void cover(double low, double high) {
        lowestInput = low < lowestInput || Double.isNaN(lowestInput) ? low : lowestInput;
        highestInput = high > highestInput || Double.isNaN(highestInput) ? high : highestInput;
    }

    void addAll(ErrorStatistics other) {
        addExtremes(other);
        Arrays.setAll(histogram, bin -> histogram[bin] + other.histogram[bin]);
        Arrays.setAll(verdicts, verdict -> verdicts[verdict] + other.verdicts[verdict]);
        sum += other.sum;
        undefined += other.undefined;
        sumOfSquares += other.sumOfSquares;
        poles += other.poles;
    }

    /** Takes the other's worst points but not its counts, which a search around the worst would skew. */
    void addExtremes(ErrorStatistics other) {
        other.firstOfVerdict.forEach(firstOfVerdict::putIfAbsent);
        other.outside().ifPresent(this::addOutside);
        keepIfWorst(other.worst());
        keepIfWorst(other.worstRelative());
        cover(other.lowestInput, other.highestInput);
    }

    long count() {
        return Arrays.stream(verdicts).sum();
    }

    @SuppressWarnings("EnumOrdinal")
    long count(Verdict verdict) {
        return verdicts[verdict.ordinal()];
    }

    /** Notes a NaN that was the right answer. */
    void addUndefined() {
        undefined++;
    }

    long undefined() {
        return undefined;
    }

    /** Notes an infinity or a NaN at a pole. */
    void addPole() {
        poles++;
    }

    long poles() {
        return poles;
    }

    /** Notes a finite result that is outside the tolerance. */
    void addOutside(Point point) {
        if (outside == null
                || point.ulpError() > outside.ulpError()
                || (point.ulpError() == outside.ulpError() && point.x() < outside.x())) {
            outside = point;
        }
    }

    Optional<Point> outside() {
        return Optional.ofNullable(outside);
    }

    Optional<Point> firstWith(Verdict verdict) {
        return Optional.ofNullable(firstOfVerdict.get(verdict));
    }

    /** Replaces the worst points with more exact ones, if their errors reach these. */
    void confirm(double leastUlps, double leastRelative, UnaryOperator<Point> exactly) {
        List<Point> confirmed = new ArrayList<>(2);
        if (maxUlps >= leastUlps) {
            worst = exactly.apply(worst());
            maxUlps = worst().ulpError();
            confirmed.add(worst());
        }
        if (maxRelative >= leastRelative) {
            worstRelative = exactly.apply(worstRelative());
            maxRelative = worstRelative().relativeError();
            confirmed.add(worstRelative());
        }
        // Either may now be the worst in the other measure too.
        confirmed.forEach(this::keepIfWorst);
    }

    double rms() {
        return Math.sqrt(sumOfSquares / (double) withValues());
    }

    double mean() {
        return sum / (double) withValues();
    }

    /** Inputs that have no value have no error, and would only water a mean down. */
    private long withValues() {
        return Math.max(count() - undefined - poles, 1);
    }

    double maxUlps() {
        return maxUlps;
    }

    double maxRelative() {
        return maxRelative;
    }

    Point worst() {
        return Objects.requireNonNull(worst);
    }

    Point worstRelative() {
        return Objects.requireNonNull(worstRelative);
    }

    /** The worst known point whose verdict is at least this bad. */
    Optional<Point> worstFrom(Verdict least) {
        return firstOfVerdict.entrySet().stream()
                .filter(entry -> entry.getKey().compareTo(least) >= 0)
                .map(Map.Entry::getValue)
                .max(Comparator.comparingDouble(Point::ulpError))
                // Over half a ULP is never correct, and over one is never faithful.
                .map(first -> maxUlps > 1 || (least == Verdict.FAITHFUL && maxUlps > 0.5) ? worst() : first);
    }

    double lowestInput() {
        return lowestInput;
    }

    double highestInput() {
        return highestInput;
    }

    /** Of equals the lower input wins, so that threads do not change the answer. */
    private void keepIfWorst(Point point) {
        if (worst == null || point.ulpError() > maxUlps || (point.ulpError() == maxUlps && point.x() < worst.x())) {
            worst = point;
            maxUlps = point.ulpError();
        }
        if (point.relativeError() > maxRelative) {
            worstRelative = point;
            maxRelative = point.relativeError();
        }
    }
}
