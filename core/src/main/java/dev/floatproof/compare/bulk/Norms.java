package dev.floatproof.compare.bulk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.compare.exact.Accumulator;
import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.compare.mismatch.BulkMismatch;
import dev.floatproof.compare.mismatch.Criterion;
import dev.floatproof.compare.mismatch.Mismatch;
import dev.floatproof.compare.mismatch.ScalarMismatch;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Decides {@code ||a - e|| <= r * max(||a||, ||e||)} in the 2-norm, over the reals, for rows of equal shape. */
public final class Norms {
    /** Between this and its inverse, no square that matters has overflowed or underflowed. */
    private static final double SAFE = 0x1p-900;

    private Norms() {}

    /** Returns null if the rows are close. Pairs that are not finite are judged first, by the scalar rule. */
    public static @Nullable Mismatch compare(Rows actual, Rows expected, Tolerance tolerance) {
        if (isClearlyClose(actual, expected, tolerance)) {
            return null;
        }
        Criterion criterion = new Criterion.Within(tolerance);
        Tally nonFinite = new Tally();
        Accumulator actualSquares = new Accumulator();
        Accumulator expectedSquares = new Accumulator();
        Accumulator products = new Accumulator();
        double widest = -1;
        int widestRow = 0;
        int widestIndex = 0;
        for (int row = 0; row < actual.runs().size(); row++) {
            Numbers a = actual.runs().get(row);
            Numbers e = expected.runs().get(row);
            IntConsumer failed = nonFinite.recorderFor(actual.places().get(row), a, e, 0, criterion);
            for (int i = 0; i < a.size(); i++) {
                double x = a.get(i);
                double y = e.get(i);
                if (Double.isFinite(x) && Double.isFinite(y)) {
                    actualSquares.addProduct(x, x);
                    expectedSquares.addProduct(y, y);
                    products.addProduct(x, y);
                    if (Math.abs(x - y) > widest) {
                        widest = Math.abs(x - y);
                        widestRow = row;
                        widestIndex = i;
                    }
                } else if (!tolerance.accepts(x, y)) {
                    failed.accept(i);
                }
            }
            nonFinite.addCompared(a.size());
        }
        Mismatch special = nonFinite.result();
        if (special != null) {
            return special;
        }

        BigDecimal actualSum = actualSquares.value();
        BigDecimal expectedSum = expectedSquares.value();
        BigDecimal gapSum = actualSum.add(expectedSum).subtract(products.value().multiply(BigDecimal.valueOf(2)));
        BigDecimal relativeLimit =
                new BigDecimal(tolerance.relativePart().orElse(0)).pow(2).multiply(actualSum.max(expectedSum));
        if (gapSum.compareTo(relativeLimit.max(
                        new BigDecimal(tolerance.absolutePart().orElse(0)).pow(2)))
                <= 0) {
            return null;
        }
        ScalarMismatch pair = ScalarMismatch.of(
                actual.runs().get(widestRow).value(widestIndex),
                expected.runs().get(widestRow).value(widestIndex),
                new Criterion.Equal());
        return new Mismatch.NormGap(
                tolerance,
                root(gapSum),
                root(actualSum),
                root(expectedSum),
                new BulkMismatch.Site(actual.places().get(widestRow).at(widestIndex), pair));
    }

    /** A screen: it proves only what holds with room to spare. */
    static boolean isClearlyClose(Rows actual, Rows expected, Tolerance tolerance) {
        double gapSum = 0;
        double expectedSum = 0;
        for (int row = 0; row < actual.runs().size(); row++) {
            Numbers a = actual.runs().get(row);
            Numbers e = expected.runs().get(row);
            for (int i = 0; i < a.size(); i++) {
                double y = e.get(i);
                double gap = a.get(i) - y;
                gapSum += gap * gap;
                expectedSum += y * y;
            }
        }
        double ratio = tolerance.relativePart().orElse(0);
        double limit = Math.max(
                ratio * Math.sqrt(expectedSum), tolerance.absolutePart().orElse(0));
        double slack = (double) (actual.total() + 8) * 0x1p-50;
        return (expectedSum > SAFE || ratio == 0)
                && limit * limit > SAFE
                && limit * limit < 1 / SAFE
                && Math.sqrt(gapSum) * (1 + slack) < limit;
    }

    private static BigDecimal root(BigDecimal square) {
        MathContext context = new MathContext(60);
        return square.round(context).sqrt(context);
    }
}
