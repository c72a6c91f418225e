package dev.floatproof.accuracy;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/** Climbs from a sample's worst points, in steps that shrink from a few binades to one ULP. */
final class Search {
    private static final int STARTS = 6;
    private static final int TRIES_PER_STEP = 8;

    private final Meter meter;
    private final List<Range> ranges;
    private final Random random;
    private final Batch one = new Batch(1);

    Search(Meter meter, List<Range> ranges, long seed) {
        this.meter = meter;
        this.ranges = ranges;
        random = new Random(seed);
    }

    void around(Columns columns) {
        columns.filled().stream()
                .map(Errors::worst)
                .sorted(Comparator.comparingDouble(Point::ulpError).reversed())
                .limit(STARTS)
                .toList()
                .forEach(start -> climb(start, Point::ulpError, columns));
        climb(columns.total().worstRelative(), Point::relativeError, columns);
    }

    private void climb(Point start, ToDoubleFunction<Point> error, Columns columns) {
        Point best = start;
        for (long reach = 1L << meter.subject().format().precision();
                reach > 0 && Double.isFinite(error.applyAsDouble(best));
                reach /= 3) {
            Sweeper.stopIfInterrupted();
            for (int i = 0; i < TRIES_PER_STEP; i++) {
                double x = ranges.get(0).step(best.x(), random.nextLong(-reach, reach + 1));
                double y = ranges.size() == 1
                        ? best.y()
                        : ranges.get(1).step(best.y(), random.nextLong(-reach, reach + 1));
                Errors tried = new Errors();
                tried.cover(x, x);
                one.xs[0] = x;
                one.ys[0] = y;
                meter.measure(one, 1, tried);
                columns.addSearched(tried);
                best = error.applyAsDouble(tried.worst()) > error.applyAsDouble(best) ? tried.worst() : best;
            }
        }
    }
}
