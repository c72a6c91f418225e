package dev.floatproof.accuracy;

/**
 * Thrown by a reference of your own at an input where the function has no value:
 *
 * <pre>{@code
 * (x, precision) -> {
 *     if (x.signum() == 0) {
 *         throw Undefined.pole();
 *     }
 *     return BigDecimal.ONE.divide(x, precision);
 * }
 * }</pre>
 */
public final class Undefined extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean isPole;

    private Undefined(boolean isPole) {
        super(isPole ? "a pole" : "outside the domain", null, false, false);
        this.isPole = isPole;
    }

    /** Says that the function grows without bound here. It must return an infinity of either sign, or NaN. */
    public static Undefined pole() {
        return new Undefined(true);
    }

    /** Says that the input is outside the function's domain. It must return NaN. */
    public static Undefined outsideDomain() {
        return new Undefined(false);
    }

    RealValue asValue() {
        return isPole ? RealValue.POLE : RealValue.of(Double.NaN);
    }
}
