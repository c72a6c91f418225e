package dev.floatproof.jqwik;

import dev.floatproof.format.EdgeValue;
import dev.floatproof.format.FloatClass;
import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;

/** The patterns that each refinement allows, in ascending order. */
final class Spans {
    private Spans() {}

    /** Both signs of the classes from {@code first} to {@code last}, in the order of their magnitudes. */
    static List<Span> ofClasses(FloatFormat format, FloatClass first, FloatClass last) {
        Span positive = new Span(
                magnitudes(format, first).low(), magnitudes(format, last).high());
        return first == FloatClass.ZERO
                ? List.of(new Span(positive.high().not(), positive.high()))
                : List.of(positive.negate(), positive);
    }

    static List<Span> withSignBit(FloatFormat format, boolean set) {
        Span positive = new Span(BigInteger.ZERO, format.fromBits(-1).abs().bits());
        return List.of(set ? positive.negate() : positive);
    }

    static List<Span> boundaries(FloatFormat format) {
        return format.edgeValues().stream()
                .map(EdgeValue::value)
                .filter(value -> !value.isNaN())
                .map(Span::keyOf)
                .sorted()
                .map(key -> new Span(key, key))
                .toList();
    }

    static List<Span> between(FloatFormat format, double min, boolean minIncluded, double max, boolean maxIncluded) {
        return List.of(ofOrdinals(
                lowestFrom(format, min, minIncluded),
                lowestFrom(format, -max, maxIncluded).negate()));
    }

    static List<Span> magnitudeBetween(FloatFormat format, double min, double max, boolean withZeros) {
        Span positive = between(format, min, min > 0, max, true).getFirst();
        return withZeros
                ? List.of(positive.negate(), ofOrdinals(BigInteger.ZERO, BigInteger.ZERO), positive)
                : List.of(positive.negate(), positive);
    }

    static List<Span> near(FloatValue centre, long ulps) {
        BigInteger steps = BigInteger.valueOf(ulps);
        return List.of(
                ofOrdinals(centre.ordinal().subtract(steps), centre.ordinal().add(steps)));
    }

    /** Ordinal 0 stands for both zeros. */
    private static Span ofOrdinals(BigInteger low, BigInteger high) {
        return new Span(
                low.signum() > 0 ? low : low.subtract(BigInteger.ONE),
                high.signum() < 0 ? high.subtract(BigInteger.ONE) : high);
    }

    /** The ordinal of the lowest value at or above a bound, or strictly above it. */
    private static BigInteger lowestFrom(FloatFormat format, double bound, boolean included) {
        BigInteger top = magnitudes(format, FloatClass.INFINITE).high();
        if (Double.isInfinite(bound)) {
            BigInteger infinity = format.maxValue().bits().add(BigInteger.ONE);
            return (bound > 0 ? infinity : infinity.negate())
                    .add(included ? BigInteger.ZERO : BigInteger.ONE)
                    .max(top.negate());
        }
        FloatValue rounded = format.round(bound);
        FloatValue nearest = rounded.isFinite()
                ? rounded
                : bound > 0 ? format.maxValue() : format.maxValue().negate();
        int side = nearest.exactValue().compareTo(new BigDecimal(bound));
        return side > 0 || (side == 0 && included)
                ? nearest.ordinal()
                : nearest.ordinal().add(BigInteger.ONE);
    }

    /** Empty, yet in its place in the order, for a class that the format lacks. */
    private static Span magnitudes(FloatFormat format, FloatClass floatClass) {
        BigInteger minNormal = format.minNormal().bits();
        BigInteger max = format.maxValue().bits();
        BigInteger lastNumber = format.hasInfinities() ? max.add(BigInteger.ONE) : max;
        BigInteger firstQuiet = format.round(Double.NaN).abs().bits();
        return switch (floatClass) {
            case ZERO -> new Span(BigInteger.ZERO, BigInteger.ZERO);
            case SUBNORMAL -> new Span(BigInteger.ONE, minNormal.subtract(BigInteger.ONE));
            case NORMAL -> new Span(minNormal, max);
            case INFINITE -> new Span(max.add(BigInteger.ONE), lastNumber);
            case SIGNALING_NAN -> new Span(lastNumber.add(BigInteger.ONE), firstQuiet.subtract(BigInteger.ONE));
            case QUIET_NAN -> new Span(firstQuiet, format.fromBits(-1).abs().bits());
        };
    }
}
