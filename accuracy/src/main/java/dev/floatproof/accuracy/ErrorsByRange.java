package dev.floatproof.accuracy;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Errors by where the first argument lies. The columns make the plot and name the bad ranges. */
final class ErrorsByRange {
    private static final int COUNT = 360;

    /** Many times what an estimate can be off by, in ULPs or as a share of a relative error. */
    private static final double MARGIN = 1e-7;

    long excluded;

    private final Range range;
    private final @Nullable ErrorStatistics[] columns = new ErrorStatistics[COUNT];

    /** What the search found, whose special values count too. */
    private final ErrorStatistics searched = new ErrorStatistics();

    ErrorsByRange(Range range) {
        this.range = range;
    }

    ErrorStatistics at(double x) {
        return column(Math.min((int) (range.shareOf(x) * COUNT), COUNT - 1));
    }

    /** Works out exactly each estimated worst point that could be the worst of all. */
    void confirmWorst(Meter meter) {
        ErrorStatistics total = total();
        double leastUlps = total.maxUlps() * (1 - MARGIN) - MARGIN;
        double leastRelative = total.maxRelative() * (1 - MARGIN) - 2 * Estimate.ERROR;
        filled().forEach(column -> column.confirm(leastUlps, leastRelative, meter::confirmed));
    }

    void addAll(ErrorsByRange other) {
        excluded += other.excluded;
        for (int i = 0; i < COUNT; i++) {
            ErrorStatistics errors = other.columns[i];
            if (errors != null) {
                column(i).addAll(errors);
            }
        }
    }

    void addSearched(ErrorStatistics point) {
        at(point.worst().x()).addExtremes(point);
        searched.addAll(point);
    }

    /** Over both the sweep and the search. */
    long count(ErrorStatistics.Verdict verdict) {
        return filled().stream().mapToLong(errors -> errors.count(verdict)).sum() + searched.count(verdict);
    }

    /** Those that have inputs, in ascending order. */
    List<ErrorStatistics> filled() {
        List<ErrorStatistics> filled = new ArrayList<>();
        for (ErrorStatistics errors : columns) {
            if (errors != null) {
                filled.add(errors);
            }
        }
        return filled;
    }

    ErrorStatistics total() {
        ErrorStatistics total = new ErrorStatistics();
        filled().forEach(total::addAll);
        return total;
    }

    private ErrorStatistics column(int index) {
        ErrorStatistics errors = columns[index];
        if (errors == null) {
            errors = new ErrorStatistics();
            columns[index] = errors;
        }
        return errors;
    }
}
