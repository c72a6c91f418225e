package dev.floatproof.accuracy;

import java.math.BigDecimal;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Real functions, good to at least 26 digits for every double. At zeros, infinities, NaN and outside their domains they
 * give what {@link StrictMath} specifies or, for a function that it lacks, what C does. At a pole of the gamma
 * functions, any infinity or NaN is right.
 */
@SuppressWarnings("ImmutableEnumChecker") // the functions have no state
public enum Reference {
    /** e to the x. */
    EXP(StrictMath::exp, Exponentials::exp),
    /** e to the x, minus 1. */
    EXPM1(StrictMath::expm1, Exponentials::expm1),
    /** The natural logarithm. */
    LOG(StrictMath::log, Exponentials::log),
    /** The natural logarithm of 1 + x. */
    LOG1P(StrictMath::log1p, Exponentials::log1p),
    /** The logarithm to base 10. */
    LOG10(StrictMath::log10, Exponentials::log10),
    /** The sine. */
    SIN(StrictMath::sin, Angles::sin),
    /** The cosine. */
    COS(StrictMath::cos, Angles::cos),
    /** The tangent. */
    TAN(StrictMath::tan, Angles::tan),
    /** The arc sine. */
    ASIN(StrictMath::asin, Angles::asin),
    /** The arc cosine. */
    ACOS(StrictMath::acos, Angles::acos),
    /** The arc tangent. */
    ATAN(StrictMath::atan, (x, precision) -> Angles.atan2(x, BigDecimal.ONE, precision)),
    /** The hyperbolic sine. */
    SINH(StrictMath::sinh, Exponentials::sinh),
    /** The hyperbolic cosine. */
    COSH(StrictMath::cosh, Exponentials::cosh),
    /** The hyperbolic tangent. */
    TANH(StrictMath::tanh, Exponentials::tanh),
    /** The square root. */
    SQRT(StrictMath::sqrt, Roots::sqrt),
    /** The cube root. */
    CBRT(StrictMath::cbrt, Roots::cbrt),
    /** The first argument to the power of the second. */
    POW(2, StrictMath::pow, Exponentials::pow),
    /** The square root of the sum of two squares. */
    HYPOT(2, StrictMath::hypot, Roots::hypot),
    /** The angle of a point, its ordinate first as in {@link Math#atan2}. */
    ATAN2(2, StrictMath::atan2, Angles::atan2),
    /** 2 to the x. */
    EXP2(x -> StrictMath.pow(2, x), Exponentials::exp2),
    /** The logarithm to base 2. */
    LOG2(StrictMath::log, Exponentials::log2),
    /** The inverse hyperbolic sine. */
    ASINH(x -> x, Exponentials::asinh),
    /** The inverse hyperbolic cosine. */
    ACOSH(x -> x < 1 ? Double.NaN : x - 1, Exponentials::acosh),
    /** The inverse hyperbolic tangent. */
    ATANH(x -> Math.abs(x) > 1 ? Double.NaN : x / (1 - Math.abs(x)), Exponentials::atanh),
    /** The error function. */
    ERF(Math::signum, ErrorFunctions::erf),
    /** 1 minus the error function. */
    ERFC(x -> 1 - Math.signum(x), ErrorFunctions::erfc),
    /** The gamma function. */
    GAMMA(x -> x == Double.NEGATIVE_INFINITY ? Double.NaN : x, GammaFunctions::gamma),
    /** The logarithm of the gamma function's magnitude. */
    LOG_GAMMA(x -> Double.isFinite(x) ? 0 : Math.abs(x), GammaFunctions::logGamma),
    /** The derivative of {@link #LOG_GAMMA}. */
    DIGAMMA(x -> x == Double.NEGATIVE_INFINITY ? Double.NaN : x, GammaFunctions::digamma);

    private final int arity;

    /** Right where an argument or the value is zero, infinite or NaN. Elsewhere it need only be no NaN. */
    private final DoubleBinaryOperator limits;

    private final Accuracy.RealBinaryFunction formula;

    Reference(DoubleUnaryOperator limits, Accuracy.RealFunction formula) {
        this(1, (x, y) -> limits.applyAsDouble(x), (x, y, precision) -> formula.apply(x, precision));
    }

    Reference(int arity, DoubleBinaryOperator limits, Accuracy.RealBinaryFunction formula) {
        this.arity = arity;
        this.limits = limits;
        this.formula = formula;
    }

    int arity() {
        return arity;
    }

    DoubleBinaryOperator limits() {
        return limits;
    }

    boolean hasEstimate() {
        return switch (this) {
            case ERF, ERFC, GAMMA, LOG_GAMMA, DIGAMMA -> false;
            default -> true;
        };
    }

    /** Returns null where there is no estimate, or no nonzero real value. */
    @Nullable
    Estimate estimate(double x, double y) {
        if (x == 0 || y == 0 || !Double.isFinite(x) || !Double.isFinite(y)) {
            return null;
        }
        Estimate estimate = switch (this) {
            case EXP -> ExponentialEstimates.exp(x);
            case EXP2 -> ExponentialEstimates.exp2(x);
            case EXPM1 -> ExponentialEstimates.expm1(x);
            case LOG -> x < 0 ? null : ExponentialEstimates.log(x);
            case LOG2 -> x < 0 ? null : ExponentialEstimates.log2(x);
            case LOG10 -> x < 0 ? null : ExponentialEstimates.log10(x);
            case LOG1P -> x <= -1 ? null : ExponentialEstimates.log1p(x);
            case SIN -> AngleEstimates.sin(x);
            case COS -> AngleEstimates.cos(x);
            case TAN -> AngleEstimates.tan(x);
            case ASIN -> Math.abs(x) > 1 ? null : AngleEstimates.asin(x);
            case ACOS -> Math.abs(x) > 1 ? null : AngleEstimates.acos(x);
            case ATAN -> AngleEstimates.atan(x);
            case ATAN2 -> AngleEstimates.atan2(x, y);
            case SINH -> ExponentialEstimates.sinh(x);
            case COSH -> ExponentialEstimates.cosh(x);
            case TANH -> ExponentialEstimates.tanh(x);
            case ASINH -> ExponentialEstimates.asinh(x);
            case ACOSH -> x < 1 ? null : ExponentialEstimates.acosh(x);
            case ATANH -> Math.abs(x) >= 1 ? null : ExponentialEstimates.atanh(x);
            case SQRT -> x < 0 ? null : ExponentialEstimates.sqrt(x);
            case CBRT -> ExponentialEstimates.cbrt(x);
            case HYPOT -> ExponentialEstimates.hypot(x, y);
            case POW -> x < 0 && y != Math.rint(y) ? null : ExponentialEstimates.pow(x, y);
            case ERF, ERFC, GAMMA, LOG_GAMMA, DIGAMMA -> null;
        };
        if (estimate == null || estimate.value().hi() == 0) {
            return null;
        }
        return estimate.scale() == 0
                ? new Estimate(estimate.value(), 0, sideOf(x, estimate.value().hi()))
                : estimate;
    }

    /**
     * Returns the sign of the real value at {@code x} minus a number, where an inequality such as {@code |sin x| < |x|} gives
     * it, and otherwise 0. These are the numbers that the functions approach more closely than a double can show.
     */
    int sideOf(double x, double number) {
        int outward = (int) Math.signum(number);
        boolean isArgument = number == x;
        boolean isUnit = Math.abs(number) == 1;
        return x == 0 || !Double.isFinite(x)
                ? 0
                : switch (this) {
                    case EXP, EXP2 -> number == 1 ? (int) Math.signum(x) : 0;
                    case EXPM1 -> isArgument || number == -1 ? 1 : 0;
                    case LOG1P -> isArgument ? -1 : 0;
                    case SIN, TANH -> isArgument || isUnit ? -outward : 0;
                    case COS -> isUnit ? -outward : 0;
                    case COSH -> number == 1 ? 1 : 0;
                    case ATAN, ASINH -> isArgument ? -outward : 0;
                    case TAN, ASIN, SINH, ATANH -> isArgument && Math.abs(x) < 1 ? outward : 0;
                    default -> 0;
                };
    }

    RealValue realValue(double x, double y) {
        if ((this == GAMMA || this == LOG_GAMMA || this == DIGAMMA) && x <= 0 && x % 1 == 0) {
            return RealValue.POLE;
        }
        double rough = limits.applyAsDouble(x, y);
        if (Double.isNaN(rough) || (Double.isInfinite(rough) && (this == LOG1P || this == ATANH))) {
            return RealValue.of(rough);
        }
        if (x == 0 || y == 0 || !Double.isFinite(x) || !Double.isFinite(y)) {
            // At such arguments every answer is a double, except for the angles.
            boolean isAngle = (this == ACOS || this == ATAN || this == ATAN2) && rough != 0;
            return isAngle
                    ? RealValue.of(Angles.eighthsOfATurn(Math.round(rough / (Math.PI / 4))))
                    : RealValue.of(rough);
        }
        BigDecimal first = new BigDecimal(x);
        BigDecimal second = new BigDecimal(y);
        BigDecimal value = RisingPrecision.confirm(precision -> formula.apply(first, second, precision));
        return value.signum() == 0 ? RealValue.of(rough) : RealValue.of(value);
    }
}
