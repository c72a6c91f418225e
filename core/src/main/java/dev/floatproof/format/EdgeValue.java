package dev.floatproof.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * A value at which floating-point code tends to break.
 *
 * @param name a short name, such as {@code -MIN_NORMAL}
 * @param value the bit pattern
 */
public record EdgeValue(String name, FloatValue value) {
    static List<EdgeValue> listFor(FloatFormat format) {
        // Narrow formats give some patterns two names; the first stands.
        Map<FloatValue, EdgeValue> edges = new LinkedHashMap<>();
        BiConsumer<String, FloatValue> add = (name, value) -> edges.putIfAbsent(value, new EdgeValue(name, value));
        BiConsumer<String, FloatValue> addBothSigns = (name, value) -> {
            add.accept(name, value);
            add.accept("-" + name, value.negate());
        };
        FloatValue one = format.round(1);
        FloatValue pastMax = format.overflow(false);

        addBothSigns.accept("0.0", format.round(0));
        add.accept("NaN", format.quietNaN());
        if (format.hasInfinities()) {
            addBothSigns.accept("Infinity", pastMax);
        }
        addBothSigns.accept("MAX_VALUE", format.maxValue());
        addBothSigns.accept("MIN_VALUE", format.minValue());
        addBothSigns.accept("1.0", one);
        addBothSigns.accept("MIN_NORMAL", format.minNormal());
        addBothSigns.accept("largest subnormal", format.minNormal().nextDown());
        addBothSigns.accept("nextUp(1.0)", one.nextUp());
        addBothSigns.accept("nextDown(1.0)", one.nextDown());
        addBothSigns.accept("0.5", format.round(0.5));
        addBothSigns.accept("nextDown(0.5)", format.round(0.5).nextDown());
        addBothSigns.accept("epsilon", format.round(format.machineEpsilon()));
        addBothSigns.accept("2^" + format.precision(), format.round(1 / format.unitRoundoff()));
        // Where casts to int and long saturate.
        IntStream.of(Integer.SIZE - 1, Long.SIZE - 1)
                .filter(exponent -> exponent <= format.maxExponent())
                .forEach(exponent -> addBothSigns.accept("2^" + exponent, format.round(Math.scalb(1.0, exponent))));
        add.accept("-NaN", format.quietNaN().negate());
        if (format.hasInfinities()) {
            add.accept("NaN with full payload", format.fromBits(-1).abs());
            addBothSigns.accept("signaling NaN", format.fromBits(pastMax.bits().setBit(0)));
        }
        return List.copyOf(edges.values());
    }
}
