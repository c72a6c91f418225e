package dev.floatproof.accuracy;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Errors by where the first argument lies. The columns make the plot and name the bad ranges. */
final class Columns {
    private static final int COUNT = 360;

    /** Many times what an estimate can be off by, in ULPs or as a share of a relative error. */
    private static final double MARGIN = 1e-7;

    long excluded;

    private final Range range;
    private final @Nullable Errors[] columns = new Errors[COUNT];

    /** What the search found, whose special values count too. */
    private final Errors searched = new Errors();

    Columns(Range range) {
        this.range = range;
    }

    Errors at(double x) {
        return column(Math.min((int) (range.shareOf(x) * COUNT), COUNT - 1));
    }

    /** Works out exactly each estimated worst point that could be the worst of all. */
    void confirmWorst(Meter meter) {
        Errors total = total();
        double leastUlps = total.maxUlps() * (1 - MARGIN) - MARGIN;
        double leastRelative = total.maxRelative() * (1 - MARGIN) - 2 * Estimate.ERROR;
        filled().forEach(column -> column.confirm(leastUlps, leastRelative, meter::confirmed));
    }

    void addAll(Columns other) {
        excluded += other.excluded;
        for (int i = 0; i < COUNT; i++) {
            Errors errors = other.columns[i];
            if (errors != null) {
                column(i).addAll(errors);
            }
        }
    }

    void addSearched(Errors point) {
        at(point.worst().x()).addExtremes(point);
        searched.addAll(point);
    }

    /** Over both the sweep and the search. */
    long count(Errors.Verdict verdict) {
        return filled().stream().mapToLong(errors -> errors.count(verdict)).sum() + searched.count(verdict);
    }

    /** Those that have inputs, in ascending order. */
    List<Errors> filled() {
        List<Errors> filled = new ArrayList<>();
        for (Errors errors : columns) {
            if (errors != null) {
                filled.add(errors);
            }
        }
        return filled;
    }

    Errors total() {
        Errors total = new Errors();
        filled().forEach(total::addAll);
        return total;
    }

    private Errors column(int index) {
        Errors errors = columns[index];
        if (errors == null) {
            errors = new Errors();
            columns[index] = errors;
        }
        return errors;
    }
}
