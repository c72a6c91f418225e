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

    void around(ErrorsByRange columns) {
        columns.filled().stream()
                .map(ErrorStatistics::worst)
                .sorted(Comparator.comparingDouble(Point::ulpError).reversed())
                .limit(STARTS)
                .toList()
                .forEach(start -> climb(start, Point::ulpError, columns));
        climb(columns.total().worstRelative(), Point::relativeError, columns);
    }

    private void climb(Point start, ToDoubleFunction<Point> error, ErrorsByRange columns) {
        Point best = start;
        for (long reach = 1L << meter.subject().format().precision();
                reach > 0 && Double.isFinite(error.applyAsDouble(best));
                reach /= 3) {
            Sweeper.stopIfInterrupted();
            for (int i = 0; i < TRIES_PER_STEP; i++) {
                List<Double> from = best.at().first(ranges.size());
                long limit = reach;
                Arguments at = Arguments.of(
                        ranges.size(), k -> ranges.get(k).step(from.get(k), random.nextLong(-limit, limit + 1)));
                if (meter.subject().excludes(at)) {
                    continue;
                }
                ErrorStatistics tried = new ErrorStatistics();
                tried.cover(at.x(), at.x());
                one.set(0, at);
                meter.measure(one, 1, tried);
                columns.addSearched(tried);
                best = error.applyAsDouble(tried.worst()) > error.applyAsDouble(best) ? tried.worst() : best;
            }
        }
    }
}
