package dev.floatproof.jqwik;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.decimal.Decimals;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The kinds of magnitude in the mixture, with their weights. {@code StrictMath} keeps a seed's values the same everywhere. */
enum Kind {
    /** Zero, NaN, infinity, one and the limits. */
    SPECIAL(14),
    EDGE(4),
    SUBNORMAL(6),
    NAN_PAYLOAD(2),
    POWER_OF_TWO(5),
    POWER_OF_TEN(6),
    INTEGER(9),
    HALF_INTEGER(4),
    SHORT_DECIMAL(15),
    /** Just short of a round number, as 999, 59.96 or a square less one are. */
    ALMOST_ROUND(5),
    UNIT_INTERVAL(6),
    EVERYDAY(8),
    /** Out to where one value absorbs another, but no product overflows. */
    WIDE(5),
    /** The few binades at either end of the normal range, and where squares leave it. */
    EXTREME(6),
    UNIFORM_BITS(4),
    /** Halfway between two values of a narrower format. */
    TIE(5),
    /** Where an integer type ends, or a format stops holding every integer. */
    INTEGER_LIMIT(6),
    LANDMARK(9),
    MULTIPLE_OF_PI(3);

    private static final List<Kind> BY_WEIGHT = Arrays.stream(values())
            .flatMap(kind -> Collections.nCopies(kind.weight, kind).stream())
            .toList();

    private static final List<Integer> INTEGER_WIDTHS =
            List.of(7, 8, 15, 16, 24, 31, 31, 31, 31, 32, 52, 53, 63, 63, 63, 64);

    private static final List<Integer> ROUND_NUMBERS = List.of(1, 1, 10, 60, 100, 360, 1_000, 1_024, 1_000_000);

    private final int weight;

    Kind(int weight) {
        this.weight = weight;
    }

    static Kind pick(Random random) {
        return Palette.pick(BY_WEIGHT, random);
    }

    /** Whether the bugs lie as often beside these values as on them. */
    boolean isOftenNudged() {
        return this == POWER_OF_TWO
                || this == POWER_OF_TEN
                || this == HALF_INTEGER
                || this == TIE
                || this == INTEGER_LIMIT
                || this == LANDMARK;
    }

    FloatValue draw(Palette palette, Random random) {
        FloatFormat format = palette.format();
        int precision = format.precision();
        return switch (this) {
            case SPECIAL -> Palette.pick(palette.specials(), random);
            case EDGE -> Palette.pick(palette.edges(), random);
            case SUBNORMAL -> format.fromBits(someFraction(format, random));
            case NAN_PAYLOAD ->
                format.fromBits(format.maxValue().nextUp().bits().or(someFraction(format, random)));
            case POWER_OF_TWO ->
                random.nextInt(3) == 0
                        ? inBinade(
                                format, random.nextInt(format.minExponent(), format.maxExponent() + 1), BigInteger.ZERO)
                        : format.round(Math.scalb(1.0, random.nextInt(-precision - 2, 66)));
            case POWER_OF_TEN ->
                palette.powerOfTen(
                        random.nextInt(4) == 0
                                ? random.nextInt(-palette.decades(), palette.decades() + 1)
                                : random.nextInt(-10, 24));
            case INTEGER -> format.round(integer(precision, random));
            case HALF_INTEGER -> format.round(integer(precision - 1, random) + 0.5);
            case SHORT_DECIMAL -> format.round(shortDecimal(random));
            case ALMOST_ROUND -> format.round(almostRound(precision, random));
            case UNIT_INTERVAL ->
                format.round(random.nextInt(3) == 0 ? random.nextInt(1, 11) / 10.0 : random.nextDouble());
            case EVERYDAY -> around(format, 3, 14, random);
            case WIDE -> around(format, 0, precision + 12, random);
            case EXTREME ->
                around(
                        format,
                        (random.nextBoolean() ? format.maxExponent() : format.minExponent())
                                / (random.nextInt(3) == 0 ? 2 : 1),
                        2,
                        random);
            case UNIFORM_BITS -> format.fromBits(new BigInteger(format.width() - 1, random));
            case TIE -> tie(palette, random);
            case INTEGER_LIMIT ->
                format.round(Math.scalb(1.0, Palette.pick(INTEGER_WIDTHS, random)) - (random.nextInt(6) == 0 ? 1 : 0));
            case LANDMARK -> Palette.pick(palette.landmarks(), random);
            case MULTIPLE_OF_PI ->
                format.round(Math.PI
                        / (random.nextInt(4) == 0 ? 12 : 2)
                        * (1 + random.nextInt(random.nextInt(4) == 0 ? 100_000 : 8)));
        };
    }

    /** Nonzero, and often only a few low bits. */
    private static BigInteger someFraction(FloatFormat format, Random random) {
        int choice = random.nextInt(3);
        int bits = choice == 0
                ? format.fractionBits()
                : 1 + random.nextInt(Math.min(format.fractionBits(), choice == 1 ? 4 : Integer.MAX_VALUE));
        return new BigInteger(bits, random).max(BigInteger.ONE);
    }

    /** Mostly small; otherwise of any length, or in the last binades that hold every integer. */
    private static double integer(int precision, Random random) {
        int bits =
                switch (random.nextInt(8)) {
                    case 0 -> 1 + random.nextInt(Long.SIZE);
                    case 1 -> Math.min(precision + random.nextInt(2), Long.SIZE);
                    case 2, 3 -> 1 + random.nextInt(12);
                    default -> 0;
                };
        return bits == 0 ? random.nextInt(11) : Math.floor(Math.scalb(1 + random.nextDouble(), bits - 1));
    }

    /** Mostly like a price, and sometimes a decimal tie such as 1.005. */
    private static double shortDecimal(Random random) {
        int digits = random.nextInt(1, (int) StrictMath.pow(10, 1 + random.nextInt(5)));
        return switch (random.nextInt(8)) {
            case 0 -> (10 * digits + 5) / 1000.0;
            case 1 -> digits / StrictMath.pow(10, 3 + random.nextInt(3));
            case 2, 3, 4 -> digits / 10.0;
            default -> digits / 100.0;
        };
    }

    private static double almostRound(int precision, Random random) {
        int digits = precision * 3 / 10;
        double root = Math.floor(Math.scalb(1 + random.nextDouble(), precision / 2 - random.nextInt(3)));
        return switch (random.nextInt(6)) {
            case 0 -> root * root - 1;
            case 1 -> StrictMath.pow(10, 1 + random.nextInt(Math.max(digits, 1))) - 1;
            case 2 -> StrictMath.pow(10, digits - random.nextInt(2)) - 1;
            default ->
                Palette.pick(ROUND_NUMBERS, random)
                        * (1 - random.nextInt(1, 6) * StrictMath.pow(10, -random.nextInt(2, 7)));
        };
    }

    private static FloatValue around(FloatFormat format, int exponent, int reach, Random random) {
        return inBinade(
                format, exponent + random.nextInt(-reach, reach + 1), new BigInteger(format.fractionBits(), random));
    }

    private static FloatValue inBinade(FloatFormat format, int exponent, BigInteger fraction) {
        int field = Math.max(format.minExponent(), Math.min(exponent, format.maxExponent())) + format.bias();
        return format.fromBits(
                BigInteger.valueOf(field).shiftLeft(format.fractionBits()).or(fraction));
    }

    private static FloatValue tie(Palette palette, Random random) {
        if (palette.narrower().isEmpty()) {
            return HALF_INTEGER.draw(palette, random);
        }
        FloatFormat narrow = Palette.pick(palette.narrower(), random);
        int lowest = narrow.minExponent() - 1;
        int exponent = random.nextBoolean() ? random.nextInt(-4, 8) : random.nextInt(lowest, narrow.maxExponent() + 1);
        // An odd number of half ULPs, in a normal binade or among the subnormals.
        BigInteger halves = new BigInteger(narrow.precision(), random).setBit(0);
        BigInteger significand = exponent == lowest ? halves : halves.setBit(narrow.precision());
        return palette.format()
                .round(Decimals.exact(significand, Math.max(exponent, narrow.minExponent()) - narrow.precision()));
    }
}
