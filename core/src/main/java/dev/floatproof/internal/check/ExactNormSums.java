package dev.floatproof.internal.check;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.decimal.Decimals;
import dev.floatproof.internal.exact.Accumulator;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.BulkMismatch;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Mismatch;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.mismatch.ScalarMismatch;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.walk.PairSink;
import dev.floatproof.internal.walk.Tally;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The sums of squares behind a norm, with no rounding. Pairs that are not finite are judged first, one by one. */
final class ExactNormSums implements PairSink {
    /** Past this power of ten, in either direction, a decimal's square is too long to add to the others. */
    private static final int MAX_EXPONENT = 10_000;

    private final Tolerance tolerance;
    private final Criterion criterion;
    private final Tally nonFinite = new Tally();
    private final Accumulator actualSquares = new Accumulator();
    private final Accumulator expectedSquares = new Accumulator();
    private final Accumulator products = new Accumulator();
    private double widestGap = -1;
    private @Nullable Supplier<BulkMismatch.Site> widest;

    ExactNormSums(Tolerance tolerance) {
        this.tolerance = tolerance;
        criterion = new Criterion.Within(tolerance);
    }

    @Override
    public void accept(Object actual, Object expected, Place place) {
        double x = Scalars.nearestDouble(actual);
        double y = Scalars.nearestDouble(expected);
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            if (!criterion.accepts(actual, expected)) {
                nonFinite.addFailure(place, actual, expected, criterion);
            }
        } else {
            if (Scalars.isScalar(actual) && Scalars.isScalar(expected)) {
                add(x, y);
            } else {
                add(inRange(actual, place), inRange(expected, place));
            }
            if (Math.abs(x - y) > widestGap) {
                widestGap = Math.abs(x - y);
                widest = () -> new BulkMismatch.Site(place, ScalarMismatch.of(actual, expected, new Criterion.Equal()));
            }
        }
        nonFinite.addCompared(1);
    }

    @Override
    public void accept(Run actual, Run expected, int from, int to, Place place) {
        for (int i = from; i < to; i++) {
            double x = actual.numbers().get(i);
            double y = expected.numbers().get(i);
            if (Math.abs(x - y) <= widestGap && Double.isFinite(x) && Double.isFinite(y)) {
                add(x, y);
                nonFinite.addCompared(1);
            } else {
                accept(actual.numbers().boxed(i), expected.numbers().boxed(i), actual.placeOf(place, i));
            }
        }
    }

    @Nullable
    Mismatch mismatch() {
        if (!nonFinite.isClean() || widest == null) {
            return nonFinite.result();
        }
        BigDecimal actualSum = actualSquares.value();
        BigDecimal expectedSum = expectedSquares.value();
        BigDecimal gapSum = actualSum.add(expectedSum).subtract(products.value().multiply(BigDecimal.valueOf(2)));
        BigDecimal relativeLimit =
                new BigDecimal(tolerance.relativePart().orElse(0)).pow(2).multiply(actualSum.max(expectedSum));
        return gapSum.compareTo(relativeLimit.max(
                                new BigDecimal(tolerance.absolutePart().orElse(0)).pow(2)))
                        <= 0
                ? null
                : new Mismatch.NormGap(tolerance, root(gapSum), root(actualSum), root(expectedSum), widest.get());
    }

    private void add(double x, double y) {
        actualSquares.addProduct(x, x);
        expectedSquares.addProduct(y, y);
        products.addProduct(x, y);
    }

    private void add(BigDecimal x, BigDecimal y) {
        actualSquares.add(x.multiply(x));
        expectedSquares.add(y.multiply(y));
        products.add(x.multiply(y));
    }

    private static BigDecimal inRange(Object number, Place place) {
        BigDecimal value = Scalars.exactValue(number);
        if (value.signum() != 0 && Math.abs(Decimals.exponent(value)) > MAX_EXPONENT) {
            throw new IllegalArgumentException("a norm takes decimal exponents up to " + MAX_EXPONENT
                    + ", but the number at " + place + " is " + Decimals.text(value, 3));
        }
        return value.signum() == 0 ? BigDecimal.ZERO : value;
    }

    private static BigDecimal root(BigDecimal square) {
        MathContext context = new MathContext(60);
        return square.round(context).sqrt(context);
    }
}
