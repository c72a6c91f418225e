package dev.floatproof.accuracy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.DD;

/** The circular functions in double-double, for finite nonzero arguments inside their domains. */
final class AngleEstimates {
    private static final double TINY = ExponentialEstimates.TINY;
    private static final DD QUARTER_TURN = DD.ofSum(0x1.921fb54442d18p0, 0x1.1a62633145c07p-54);
    private static final double QUARTER_TURN_REST = -0x1.f1976b7ed8fbcp-110;

    private static final int STEPS = 128;
    private static final DD[] SINE_OVER_X = Polynomials.inverseFactorials(1, 2, -1, 16);
    private static final DD[] COSINE = Polynomials.inverseFactorials(0, 2, -1, 16);

    /** The turns by each multiple of 1 / STEPS, from -1 to 1. */
    private static final Turn[] TURNS = IntStream.rangeClosed(-STEPS, STEPS)
            .mapToObj(k -> Turn.bySeries(DD.of((double) k / STEPS), 16, 16))
            .toArray(Turn[]::new);

    private record Turn(DD sin, DD cos) {
        static Turn bySeries(DD angle, int wide, int count) {
            DD square = angle.square();
            return new Turn(
                    Polynomials.at(square, SINE_OVER_X, wide, count).multiply(angle),
                    Polynomials.at(square, COSINE, wide, count));
        }
    }

    /** Apart, since only arguments that are huge or very near a multiple of pi/2 need it. */
    private static final class ExactReduction {
        private static final int BITS = 1280;
        private static final int FRACTION_BITS = 200;
        private static final BigInteger TURNS_PER_RADIAN = new BigDecimal(BigInteger.ONE.shiftLeft(BITS + 1))
                .divide(Angles.pi(new MathContext(400)), 0, RoundingMode.DOWN)
                .toBigInteger();

        static Turn of(double x) {
            int exponent = Math.getExponent(x) - 52;
            BigInteger quarters = TURNS_PER_RADIAN
                    .multiply(BigInteger.valueOf((long) Math.scalb(x, -exponent)))
                    .shiftRight(BITS - exponent - FRACTION_BITS);
            BigInteger whole =
                    quarters.shiftRight(FRACTION_BITS - 1).add(BigInteger.ONE).shiftRight(1);
            BigInteger fraction = quarters.subtract(whole.shiftLeft(FRACTION_BITS));
            int dropped = fraction.bitLength() - 106;
            BigInteger top = fraction.shiftRight(dropped);
            DD rest =
                    DD.ofSum(top.shiftRight(53).doubleValue() * 0x1p53, (double) (top.longValue() & ((1L << 53) - 1)));
            return turn(rest.scalb(dropped - FRACTION_BITS).multiply(QUARTER_TURN), whole.intValue());
        }
    }

    private AngleEstimates() {}

    static Estimate sin(double x) {
        return Estimate.of(turn(x).sin());
    }

    static Estimate cos(double x) {
        return Estimate.of(turn(x).cos());
    }

    static Estimate tan(double x) {
        Turn turn = turn(x);
        return Estimate.of(Math.abs(x) < TINY ? turn.sin() : turn.sin().divide(turn.cos()));
    }

    static Estimate asin(double x) {
        return Estimate.of(Math.abs(x) < TINY ? DD.of(x) : angleOf(DD.of(x), otherSide(x)));
    }

    static Estimate acos(double x) {
        return Estimate.of(angleOf(otherSide(x), DD.of(x)));
    }

    static Estimate atan(double x) {
        return Math.abs(x) < TINY ? Estimate.of(DD.of(x)) : atan2(x, 1);
    }

    static Estimate atan2(double y, double x) {
        int rise = Math.getExponent(y);
        int run = Math.getExponent(x);
        if (x > 0 && Math.abs(y / x) < TINY) {
            return Estimate.of(DD.of(Math.scalb(y, -rise)).divide(Math.scalb(x, -run)))
                    .scaled(rise - run);
        }
        int exponent = Math.max(rise, run);
        return Estimate.of(angleOf(DD.of(Math.scalb(y, -exponent)), DD.of(Math.scalb(x, -exponent))));
    }

    private static DD otherSide(double x) {
        return DD.ofDifference(1, x).multiply(DD.ofSum(1, x)).sqrt();
    }

    /** Turns the point back by a guess at its angle. What is left is so small that it equals its tangent. */
    private static DD angleOf(DD y, DD x) {
        double guess = Math.atan2(y.hi(), x.hi());
        Turn turn = roughlyReduced(guess, 0);
        double across = y.multiply(turn.cos()).subtract(x.multiply(turn.sin())).hi();
        return DD.ofSum(
                guess, across / (x.hi() * turn.cos().hi() + y.hi() * turn.sin().hi()));
    }

    private static Turn turn(double x) {
        return Math.abs(x) > 0x1p25 ? ExactReduction.of(x) : roughlyReduced(x, 0x1p-30);
    }

    /** Three doubles of pi/2 leave an absolute error below 2^-128, so a smaller rest than is trusted has too few bits. */
    private static Turn roughlyReduced(double x, double leastTrusted) {
        if (Math.abs(x) < TINY) {
            return new Turn(DD.of(x), DD.ONE);
        }
        double quarters = Math.rint(x * (2 / Math.PI));
        DD rest = DD.ofProduct(-quarters, QUARTER_TURN.hi())
                .add(x)
                .subtract(DD.ofProduct(quarters, QUARTER_TURN.lo()))
                .subtract(quarters * QUARTER_TURN_REST);
        return quarters != 0 && Math.abs(rest.hi()) < leastTrusted ? ExactReduction.of(x) : turn(rest, (int) quarters);
    }

    /** What the table leaves is below 2^-8, so the fourth term is below 2^-57 and the seventh below 2^-124. */
    private static Turn turn(DD rest, int quarters) {
        int steps = (int) Math.rint(rest.hi() * STEPS);
        Turn coarse = TURNS[steps + STEPS];
        Turn fine = Turn.bySeries(rest.subtract((double) steps / STEPS), 3, 6);
        DD sin = coarse.sin().multiply(fine.cos()).add(coarse.cos().multiply(fine.sin()));
        DD cos = coarse.cos().multiply(fine.cos()).subtract(coarse.sin().multiply(fine.sin()));
        return switch (quarters & 3) {
            case 0 -> new Turn(sin, cos);
            case 1 -> new Turn(cos, sin.negate());
            case 2 -> new Turn(sin.negate(), cos.negate());
            default -> new Turn(cos.negate(), sin);
        };
    }
}
