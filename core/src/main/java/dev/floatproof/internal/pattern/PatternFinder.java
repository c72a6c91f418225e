package dev.floatproof.internal.pattern;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.DataPattern;
import dev.floatproof.internal.read.Reader;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Looks for a simple relation between two failed arrays, and claims one only after checking it on every number. */
public final class PatternFinder {
    /** Fewer failures than this fit almost any pattern by chance. */
    private static final int MIN_EVIDENCE = 3;

    private static final long ROUNDING_ULPS = 8;

    private final List<Numbers> actual;
    private final List<Numbers> expected;
    private final Criterion criterion;

    private PatternFinder(Rows actual, Rows expected, Criterion criterion) {
        this.actual = actual.runs();
        this.expected = expected.runs();
        this.criterion = criterion;
    }

    /** Returns the patterns of a failed comparison; none unless both sides are arrays of numbers. */
    public static List<DataPattern> find(
            Object actual,
            Reader actualReader,
            Object expected,
            Reader expectedReader,
            Criterion criterion,
            BulkMismatch mismatch) {
        Rows actualRows = Rows.of(actual, actualReader);
        Rows expectedRows = Rows.of(expected, expectedReader);
        if (actualRows == null || expectedRows == null || criterion instanceof Criterion.SameBits) {
            return List.of();
        }
        PatternFinder finder = new PatternFinder(
                actualRows,
                expectedRows,
                criterion.forFormat(actualRows.runs().get(0).format()));
        List<DataPattern> found = new ArrayList<>();
        if (actualRows.rank() == 2 && expectedRows.rank() == 2 && finder.isTransposed()) {
            found.add(new DataPattern.Transposed());
        }
        if (mismatch.differenceCount() == 0) {
            BulkMismatch.Statistics numbers = mismatch.numbers().orElseThrow();
            if (numbers.count() >= MIN_EVIDENCE) {
                IntStream.of(1, -1)
                        .filter(finder::isShifted)
                        .findFirst()
                        .ifPresent(offset -> found.add(new DataPattern.Shifted(offset)));
                finder.factor().ifPresent(factor -> found.add(new DataPattern.Scaled(factor)));
                finder.floatUlps(numbers).ifPresent(ulps -> found.add(new DataPattern.FloatPrecision(ulps)));
            }
            if (mismatch.compared() >= Math.max(2 * numbers.count(), 4) && finder.failsInLast(numbers.count())) {
                found.add(new DataPattern.Tail(numbers.count()));
            }
        }
        return found;
    }

    private boolean isTransposed() {
        if (actual.stream().anyMatch(row -> row.size() != expected.size())
                || expected.stream().anyMatch(row -> row.size() != actual.size())) {
            return false;
        }
        return everywhere((row, i) -> accepts(row, i, expected.get(i).get(row)));
    }

    private boolean isShifted(int offset) {
        return actual.stream().allMatch(row -> row.size() > MIN_EVIDENCE)
                && everywhere((row, i) -> i + offset < 0
                        || i + offset == expected.get(row).size()
                        || accepts(row, i, expected.get(row).get(i + offset)));
    }

    /** The shortest decimal that explains the ratio at the largest expected number, if it explains all the others. */
    private OptionalDouble factor() {
        double largest = 0;
        double ratio = Double.NaN;
        for (int row = 0; row < actual.size(); row++) {
            for (int i = 0; i < actual.get(row).size(); i++) {
                double reference = expected.get(row).get(i);
                if (Math.abs(reference) > largest) {
                    largest = Math.abs(reference);
                    ratio = actual.get(row).get(i) / reference;
                }
            }
        }
        FloatFormat format = actual.get(0).format();
        double noise = 2 * format.machineEpsilon();
        if (!Double.isFinite(ratio) || Math.abs(ratio - 1) < Math.min(64 * noise, 0.25)) {
            return OptionalDouble.empty();
        }
        double factor = simplest(ratio, noise);
        Tolerance rounding = Tolerance.ulps(Math.min(ROUNDING_ULPS, format.precision() / 4));
        return everywhere((row, i) -> rounding.acceptsIn(
                        format,
                        actual.get(row).get(i),
                        factor * expected.get(row).get(i)))
                ? OptionalDouble.of(factor)
                : OptionalDouble.empty();
    }

    private static double simplest(double value, double noise) {
        return IntStream.rangeClosed(1, 16)
                .mapToDouble(digits ->
                        new BigDecimal(value).round(new MathContext(digits)).doubleValue())
                .filter(candidate -> Math.abs(candidate - value) <= noise * Math.abs(value))
                .findFirst()
                .orElse(value);
    }

    private OptionalLong floatUlps(BulkMismatch.Statistics numbers) {
        // A float ULP is 2^29 double ULPs; gaps far below that are not a sign of float arithmetic.
        boolean floatSized = numbers.greatestUlps()
                .flatMap(site -> site.pair().ulps())
                .filter(ulps -> ulps.bitLength() > 24)
                .isPresent();
        if (actual.get(0).format() != FloatFormat.BINARY64 || !floatSized) {
            return OptionalLong.empty();
        }
        return LongStream.of(0, 1, 2, ROUNDING_ULPS)
                .filter(steps -> {
                    Tolerance tolerance = Tolerance.ulps(steps);
                    return everywhere(
                            (row, i) -> accepts(row, i, expected.get(row).get(i))
                                    || agreeAsNormalFloats(
                                            tolerance,
                                            actual.get(row).get(i),
                                            expected.get(row).get(i)));
                })
                .findFirst();
    }

    /** Any two tiny numbers agree once both underflow. */
    private static boolean agreeAsNormalFloats(Tolerance tolerance, double actual, double expected) {
        return Math.abs(expected) >= Float.MIN_NORMAL && tolerance.accepts((float) actual, expected);
    }

    /** With {@code count} failures in all, the last {@code count} failing means that no others do. */
    private boolean failsInLast(long count) {
        long left = count;
        for (int row = actual.size() - 1; left > 0; row--) {
            for (int i = actual.get(row).size() - 1; i >= 0 && left > 0; i--, left--) {
                if (accepts(row, i, expected.get(row).get(i))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean accepts(int row, int index, double reference) {
        return criterion.accepts(actual.get(row).format(), actual.get(row).get(index), reference);
    }

    private interface CellTest {
        boolean holds(int row, int index);
    }

    private boolean everywhere(CellTest test) {
        for (int row = 0; row < actual.size(); row++) {
            for (int i = 0; i < actual.get(row).size(); i++) {
                if (!test.holds(row, i)) {
                    return false;
                }
            }
        }
        return true;
    }
}
