package dev.floatproof.jqwik;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Ways in which one value follows from another, with their weights. */
enum Relation {
    EQUAL(8),
    NEGATED(4),
    ADJACENT(5),
    /** Shares some of its leading bits. */
    NEARLY_EQUAL(4),
    NEARLY_NEGATED(1),
    SIMILAR_SIZE(2),
    /** A small multiple or fraction. */
    MULTIPLE(2),
    /** A whole multiple in decimal, as 1.7 is of 0.1, though not in binary. */
    DECIMAL_MULTIPLE(2),
    /** Adds up to one with it, or its square does with the other square. */
    COMPLEMENT(1),
    /** A small whole number away. */
    OFFSET(1),
    /** About one ULP of it, or it about one ULP of the result. */
    ABSORBED(2),
    RECIPROCAL(1),
    /** Off by about a tolerance that people write. */
    TOLERANCE_APART(2),
    /** The next in a progression after the two before it, arithmetic or geometric; their sum; or a point between them. */
    COMBINED(4);

    private static final List<Relation> BY_WEIGHT = Arrays.stream(values())
            .flatMap(relation -> Collections.nCopies(relation.weight, relation).stream())
            .toList();

    private final int weight;

    Relation(int weight) {
        this.weight = weight;
    }

    static Relation pick(Random random) {
        return NotableValues.pick(BY_WEIGHT, random);
    }

    FloatValue apply(FloatValue value, Random random) {
        return apply(value, value, random);
    }

    FloatValue apply(FloatValue value, FloatValue earlier, Random random) {
        FloatFormat format = value.format();
        if (!value.isFinite() && this != ADJACENT) {
            return this == NEGATED ? value.negate() : value;
        }
        int direction = random.nextBoolean() ? 1 : -1;
        return switch (this) {
            case EQUAL -> value;
            case NEGATED -> value.negate();
            case ADJACENT ->
                move(value, BigInteger.valueOf(direction * (random.nextInt(3) == 0 ? 2L + random.nextInt(3) : 1)));
            case NEARLY_EQUAL ->
                move(
                        value,
                        ValueKind.bits(1 + random.nextInt(format.fractionBits() - 1), random)
                                .multiply(BigInteger.valueOf(direction)));
            case NEARLY_NEGATED -> NEARLY_EQUAL.apply(value, random).negate();
            case SIMILAR_SIZE -> format.round(value.doubleValue() * (0.5 + 1.5 * random.nextDouble()));
            case DECIMAL_MULTIPLE ->
                format.round(TypedDecimals.multiple(value.doubleValue(), 6, random.nextInt(2, 30)));
            case COMPLEMENT ->
                format.round(
                        direction > 0
                                ? 1 - value.doubleValue()
                                : Math.sqrt(Math.abs(1 - value.doubleValue() * value.doubleValue())));
            case MULTIPLE ->
                format.round(
                        direction > 0
                                ? value.doubleValue() * random.nextInt(2, 11)
                                : value.doubleValue() / random.nextInt(2, 11));
            case OFFSET -> format.round(value.doubleValue() + direction * random.nextInt(1, 4));
            case ABSORBED ->
                format.round(Math.scalb(
                        value.doubleValue() * (1 + random.nextInt(2) * random.nextDouble()),
                        direction * (format.precision() + random.nextInt(-2, 4))));
            case TOLERANCE_APART ->
                format.round(value.doubleValue()
                        + direction
                                * (random.nextBoolean() ? value.doubleValue() : 1)
                                * (0.5 + random.nextDouble() / 2)
                                * TypedDecimals.powerOfTen(-3 * random.nextInt(1, 5)));
            case COMBINED -> format.round(combine(value.doubleValue(), earlier.doubleValue(), random));
            case RECIPROCAL -> format.round(1 / value.doubleValue());
        };
    }

    private static double combine(double value, double earlier, Random random) {
        return switch (random.nextInt(4)) {
            case 0 -> value + earlier;
            case 2 -> value * value / earlier / (random.nextBoolean() ? 4 : 1);
            case 1 -> earlier + (value - earlier) * random.nextDouble();
            default -> value + (value - earlier);
        };
    }

    /** Stays put rather than step past the last number. */
    private static FloatValue move(FloatValue value, BigInteger steps) {
        if (value.isNaN()) {
            return value;
        }
        BigInteger ordinal = value.ordinal().add(steps);
        if (ordinal.abs().compareTo(value.format().maxValue().bits()) > 0) {
            return value;
        }
        FloatValue magnitude = value.format().fromBits(ordinal.abs());
        return ordinal.signum() < 0 ? magnitude.negate() : magnitude;
    }
}
