package dev.floatproof.accuracy;

import java.util.stream.IntStream;
import org.apache.commons.numbers.core.DD;

/** Exponentials, logarithms and roots in double-double, for finite nonzero arguments inside their domains. */
final class ExponentialEstimates {
    /** Below this a function that starts as x is x, to within 2^-100; above its inverse, 1 is lost beside x. */
    static final double TINY = 0x1p-100;

    private static final DD LN_2 = DD.ofSum(0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56);
    private static final DD LN_10 = DD.ofSum(0x1.26bb1bbb55516p1, -0x1.f48ad494ea3e9p-53);

    /** Its exponential is far outside the doubles, so a larger argument changes no verdict. */
    private static final double LIMIT = 1000;

    /** Beyond this, 1 is lost beside the exponential, or the exponential beside 1. */
    private static final double LARGE = 100;

    private static final int STEPS = 256;
    private static final DD STEP = LN_2.divide(STEPS);
    private static final DD[] EXPM1_OVER_X = Polynomials.inverseFactorials(1, 1, 1, 28);

    /** 2^(k / STEPS). */
    private static final DD[] POWERS = IntStream.range(0, STEPS)
            .mapToObj(k -> STEP.multiply(k))
            .map(x -> Polynomials.at(x, EXPM1_OVER_X, 28, 28).multiply(x).add(1))
            .toArray(DD[]::new);

    private ExponentialEstimates() {}

    static Estimate exp(double x) {
        return exp(DD.of(clamped(x)));
    }

    static Estimate exp2(double x) {
        return exp(LN_2.multiply(Math.clamp(x, -LIMIT / LN_2.hi(), LIMIT / LN_2.hi())));
    }

    static Estimate expm1(double x) {
        return x > LARGE ? exp(x) : Estimate.of(Math.abs(x) < TINY ? DD.of(x) : smallExpm1(Math.max(x, -LARGE)));
    }

    static Estimate sinh(double x) {
        double size = Math.abs(x);
        if (size > LARGE || size < TINY) {
            return size < TINY ? Estimate.of(DD.of(x)) : exp(size).scaled(-1).withSignOf(x);
        }
        DD rise = smallExpm1(size);
        return Estimate.of(rise.add(rise.divide(rise.add(1))).multiply(0.5)).withSignOf(x);
    }

    static Estimate cosh(double x) {
        if (Math.abs(x) > LARGE) {
            return exp(Math.abs(x)).scaled(-1);
        }
        DD rising = exp(x).unscaled();
        return Estimate.of(rising.add(rising.reciprocal()).multiply(0.5));
    }

    static Estimate tanh(double x) {
        if (Math.abs(x) < TINY) {
            return Estimate.of(DD.of(x));
        }
        DD fall = smallExpm1(-Math.min(2 * Math.abs(x), LARGE));
        return Estimate.of(fall.divide(fall.add(2))).withSignOf(-x);
    }

    static Estimate log(double x) {
        return Estimate.of(log(DD.of(x)));
    }

    static Estimate log2(double x) {
        return Estimate.of(log(DD.of(x)).divide(LN_2));
    }

    static Estimate log10(double x) {
        return Estimate.of(log(DD.of(x)).divide(LN_10));
    }

    static Estimate log1p(double x) {
        return Estimate.of(log1p(DD.of(x)));
    }

    static Estimate asinh(double x) {
        double size = Math.abs(x);
        if (size < TINY || size > 1 / TINY) {
            return Estimate.of(size < TINY ? DD.of(size) : log(DD.of(size)).add(LN_2))
                    .withSignOf(x);
        }
        DD square = DD.ofSquare(size);
        return Estimate.of(log1p(square.divide(square.add(1).sqrt().add(1)).add(size)))
                .withSignOf(x);
    }

    static Estimate acosh(double x) {
        DD above = DD.ofDifference(x, 1);
        return x > 1 / TINY
                ? asinh(x)
                : Estimate.of(log1p(above.add(above.multiply(above.add(2)).sqrt())));
    }

    static Estimate atanh(double x) {
        double size = Math.abs(x);
        return Estimate.of(
                        size < TINY
                                ? DD.of(size)
                                : log1p(DD.of(2 * size).divide(DD.ofDifference(1, size)))
                                        .multiply(0.5))
                .withSignOf(x);
    }

    /** For a negative base the exponent is an integer. */
    static Estimate pow(double base, double exponent) {
        DD log = log(DD.of(Math.abs(base)));
        double rough = log.hi() * exponent;
        return exp(rough == 0 || Math.abs(rough) > LIMIT ? DD.of(clamped(rough)) : log.multiply(exponent))
                .withSignOf(base < 0 && exponent % 2 != 0 ? -1 : 1);
    }

    static Estimate sqrt(double x) {
        int half = Math.getExponent(x) / 2;
        return Estimate.of(DD.of(Math.scalb(x, -2 * half)).sqrt()).scaled(half);
    }

    static Estimate cbrt(double x) {
        int third = Math.getExponent(x) / 3;
        double scaled = Math.scalb(x, -3 * third);
        double guess = Math.cbrt(scaled);
        double excess = DD.ofSquare(guess).multiply(guess).subtract(scaled).hi();
        return Estimate.of(DD.ofDifference(guess, excess / (3 * guess * guess))).scaled(third);
    }

    static Estimate hypot(double x, double y) {
        int exponent = Math.max(Math.getExponent(x), Math.getExponent(y));
        return Estimate.of(DD.ofSquare(Math.scalb(x, -exponent))
                        .add(DD.ofSquare(Math.scalb(y, -exponent)))
                        .sqrt())
                .scaled(exponent);
    }

    private static double clamped(double x) {
        return Math.clamp(x, -LIMIT, LIMIT);
    }

    private static Estimate exp(DD x) {
        int steps = (int) Math.rint(x.hi() * (STEPS / Math.log(2)));
        DD power = POWERS[Math.floorMod(steps, STEPS)];
        DD rest = x.subtract(STEP.multiply(steps));
        return new Estimate(power.add(power.multiply(expm1WithinHalfAStep(rest))), Math.floorDiv(steps, STEPS), 0);
    }

    /** The argument is below 2^-9.5, so the fifth term is below 2^-45 of the first, and the tenth below 2^-107. */
    private static DD expm1WithinHalfAStep(DD x) {
        return Math.abs(x.hi()) < TINY
                ? x
                : Polynomials.at(x, EXPM1_OVER_X, 4, 9).multiply(x);
    }

    private static DD smallExpm1(double x) {
        return Math.abs(x) <= STEP.hi() / 2
                ? expm1WithinHalfAStep(DD.of(x))
                : exp(DD.of(x)).unscaled().subtract(1);
    }

    private static DD log(DD x) {
        // Lifted first, since a subnormal's exponent does not say how small it is.
        int exponent =
                x.hi() < 1 ? Math.getExponent(x.hi() * 0x1.6p100) - 100 : Math.getExponent(x.hi() * 0x1.6p-1) + 1;
        DD nearOne = log1pNearZero(x.scalb(-exponent).subtract(1));
        return exponent == 0 ? nearOne : LN_2.multiply(exponent).add(nearOne);
    }

    private static DD log1p(DD x) {
        return Math.abs(x.hi()) < 0.25 ? log1pNearZero(x) : log(x.add(1));
    }

    /** One step of Newton's method, which squares the guess's error of 2^-51. */
    private static DD log1pNearZero(DD x) {
        if (Math.abs(x.hi()) < TINY) {
            return x;
        }
        double guess = Math.log1p(x.hi());
        DD back = smallExpm1(guess);
        return DD.ofSum(guess, x.subtract(back).hi() / (1 + back.hi()));
    }
}
