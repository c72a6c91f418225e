package dev.floatproof.internal.pattern;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.mismatch.DataPattern;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;

/**
 * Finds failures that are nothing but rounding noise in numbers that cancelled to near zero. Advice to widen a tolerance
 * could hide a real error, so all of these must hold:
 *
 * <ul>
 *   <li>no gap is more than rounding can do to a typical number that passed;
 *   <li>every failed number is far smaller than that typical one;
 *   <li>zero was expected, or numbers that passed are off by about as much, which shows that the noise is there.
 * </ul>
 */
final class NearZeroNoise {
    private static final double MAX_SHARE = 0.01;
    private static final int WITNESSES = 3;

    private final Pairs pairs;
    private final double widest;
    private final double typical;
    private long witnesses;
    private boolean onlyZerosFailed = true;
    private double gapSquares;
    private double squares;

    private NearZeroNoise(Pairs pairs, double widest) {
        this.pairs = pairs;
        this.widest = widest;
        typical = pairs.typical(false, pairs::accepts);
    }

    /** The pairs must have all the failures, of which {@code widest} is the greatest gap. */
    static Optional<DataPattern> find(Pairs pairs, Tolerance tolerance, double widest) {
        NearZeroNoise noise = new NearZeroNoise(pairs, widest);
        if (widest == 0
                || widest > Math.min(pairs.rounding, MAX_SHARE) * noise.typical
                || tolerance.period().isPresent()
                || !pairs.everywhere(noise::add)
                || !(noise.onlyZerosFailed || noise.witnesses >= WITNESSES)) {
            return Optional.empty();
        }
        double ratio = Math.sqrt(noise.gapSquares / noise.squares);
        if (!(ratio > 0 && ratio < MAX_SHARE)) {
            return Optional.empty();
        }
        Tolerance inNorm = Tolerance.relative(
                Math.max(withRoom(ratio), tolerance.relativePart().orElse(0)));
        return Optional.of(new DataPattern.NoiseNearZero(
                noise.typical,
                tolerance.orAbsolute(withRoom(widest)),
                tolerance.acceptsBothNaN() ? inNorm.orBothNaN() : inNorm));
    }

    private boolean add(double actual, double expected) {
        double gap = Math.abs(actual - expected);
        if (Double.isFinite(gap)) {
            gapSquares += (gap / typical) * (gap / typical);
            squares += (expected / typical) * (expected / typical);
        }
        if (pairs.accepts(actual, expected)) {
            witnesses += gap >= widest / 16 ? 1 : 0;
            return true;
        }
        onlyZerosFailed &= expected == 0;
        return gap > 0 && Math.abs(expected) <= typical / 2;
    }

    /** Twice the figure, rounded up to one digit, so that another order of evaluation passes too. */
    private static double withRoom(double figure) {
        return new BigDecimal(2 * figure)
                .round(new MathContext(1, RoundingMode.UP))
                .doubleValue();
    }
}
