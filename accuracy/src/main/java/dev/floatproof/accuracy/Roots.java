package dev.floatproof.accuracy;

import ch.obermuhlner.math.big.BigDecimalMath;
import dev.floatproof.internal.decimal.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;

/** Roots. big-math's iterations stop at an absolute error, so they see only arguments scaled to near one. */
final class Roots {
    private Roots() {}

    static BigDecimal sqrt(BigDecimal x, MathContext precision) {
        return root(x, 2, precision);
    }

    static BigDecimal cbrt(BigDecimal x, MathContext precision) {
        return root(x.abs(), 3, precision).multiply(BigDecimal.valueOf(x.signum()));
    }

    static BigDecimal hypot(BigDecimal x, BigDecimal y, MathContext precision) {
        BigDecimal longer = x.abs().max(y.abs());
        BigDecimal shorter = x.abs().min(y.abs());
        BigDecimal ratio = shorter.divide(longer, precision);
        return Series.isTiny(ratio)
                ? longer.add(shorter.multiply(ratio).divide(BigDecimal.TWO, precision))
                : sqrt(x.multiply(x).add(y.multiply(y)), precision);
    }

    private static BigDecimal root(BigDecimal x, int degree, MathContext precision) {
        if (x.signum() == 0) {
            return x;
        }
        int decades = (int) Math.floorDiv(Decimals.exponent(x), degree);
        BigDecimal scaled = x.scaleByPowerOfTen(-decades * degree).round(Series.wider(precision, 2));
        return (degree == 2
                        ? BigDecimalMath.sqrt(scaled, precision)
                        : BigDecimalMath.root(scaled, BigDecimal.valueOf(degree), precision))
                .scaleByPowerOfTen(decades);
    }
}
