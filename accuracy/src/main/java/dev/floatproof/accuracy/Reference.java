package dev.floatproof.accuracy;

import java.math.BigDecimal;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/**
 * Real functions, good to at least 26 digits for every double. At zeros, infinities, NaN and outside their domains they
 * give what {@link StrictMath} specifies.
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
    ATAN2(2, StrictMath::atan2, Angles::atan2);

    private final int arity;
    private final DoubleBinaryOperator estimate;
    private final Accuracy.RealBinaryFunction formula;

    Reference(DoubleUnaryOperator estimate, Accuracy.RealFunction formula) {
        this(1, (x, y) -> estimate.applyAsDouble(x), (x, y, precision) -> formula.apply(x, precision));
    }

    Reference(int arity, DoubleBinaryOperator estimate, Accuracy.RealBinaryFunction formula) {
        this.arity = arity;
        this.estimate = estimate;
        this.formula = formula;
    }

    int arity() {
        return arity;
    }

    DoubleBinaryOperator estimate() {
        return estimate;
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
                    case EXP -> number == 1 ? (int) Math.signum(x) : 0;
                    case EXPM1 -> isArgument || number == -1 ? 1 : 0;
                    case LOG1P -> isArgument ? -1 : 0;
                    case SIN, TANH -> isArgument || isUnit ? -outward : 0;
                    case COS -> isUnit ? -outward : 0;
                    case COSH -> number == 1 ? 1 : 0;
                    case ATAN -> isArgument ? -outward : 0;
                    case TAN, ASIN, SINH -> isArgument && Math.abs(x) < 1 ? outward : 0;
                    default -> 0;
                };
    }

    RealValue realValue(double x, double y) {
        double rough = estimate.applyAsDouble(x, y);
        if (Double.isNaN(rough) || (this == LOG1P && x == -1)) {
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
        BigDecimal value = Confirmation.confirm(precision -> formula.apply(first, second, precision));
        return value.signum() == 0 ? RealValue.of(rough) : RealValue.of(value);
    }
}
