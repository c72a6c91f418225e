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
enum ValueKind {
    /** Zero, NaN, infinity, one and the limits. */
    SPECIAL(12),
    EDGE(3),
    SUBNORMAL(4),
    NAN_PAYLOAD(2),
    POWER_OF_TWO(5),
    POWER_OF_TEN(6),
    INTEGER(9),
    HALF_INTEGER(4),
    SHORT_DECIMAL(12),
    /** Just short of a round number, as 999, 59.96 or a square less one are. */
    ALMOST_ROUND(5),
    UNIT_INTERVAL(6),
    EVERYDAY(6),
    /** From 1 to 1,000, where functions switch from one formula to another. */
    MIDDLE(7),
    /** Between each two whole numbers from -32 to 32, where recurrences and tables end. */
    BETWEEN_INTEGERS(17),
    /** Out to where one value absorbs another, but no product overflows. */
    WIDE(12),
    /** The few binades at either end of the normal range, and where squares leave it. */
    EXTREME(5),
    /** Those whose exponential is just inside or just beyond an end of the range. */
    LOGARITHM_OF_EXTREME(9),
    /** Off a small whole number or a half by a share of any size, as roots, poles and branch points are approached. */
    NEAR_SMALL_NUMBER(7),
    ANY_BINADE(5),
    /** Halfway between two values of a narrower format. */
    TIE(5),
    /** Where an integer type ends, or a format stops holding every integer. */
    INTEGER_LIMIT(6),
    LANDMARK(9),
    MULTIPLE_OF_PI(3);

    static final List<ValueKind> ORDINARY = List.of(
            UNIT_INTERVAL,
            UNIT_INTERVAL,
            UNIT_INTERVAL,
            MIDDLE,
            MIDDLE,
            MIDDLE,
            MIDDLE,
            EVERYDAY,
            EVERYDAY,
            INTEGER,
            SHORT_DECIMAL,
            MULTIPLE_OF_PI);

    static final List<ValueKind> BY_WEIGHT = Arrays.stream(values())
            .flatMap(kind -> Collections.nCopies(kind.weight, kind).stream())
            .toList();

    private static final List<Integer> INTEGER_WIDTHS =
            List.of(7, 8, 15, 16, 24, 31, 31, 31, 31, 32, 52, 53, 63, 63, 63, 64);

    private static final List<Integer> ROUND_NUMBERS = List.of(1, 1, 10, 60, 100, 360, 1_000, 1_024, 1_000_000);

    private static final List<Double> SMALL_NUMBERS = List.of(1.0, 1.0, 1.0, 2.0, 0.5, 3.0, Math.PI / 2, Math.PI);

    private final int weight;

    ValueKind(int weight) {
        this.weight = weight;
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

    boolean hasOwnSign() {
        return this == LOGARITHM_OF_EXTREME || this == BETWEEN_INTEGERS;
    }

    /** Returns a value of this kind, which is positive unless its sign matters. */
    FloatValue draw(NotableValues notable, Decks decks, Random random) {
        FloatFormat format = notable.format();
        int precision = format.precision();
        return switch (this) {
            case SPECIAL -> decks.deal(notable.specials(), random);
            case EDGE -> decks.deal(notable.edges(), random);
            case SUBNORMAL -> format.fromBits(someFraction(format, random));
            case NAN_PAYLOAD ->
                format.fromBits(format.maxValue().nextUp().bits().or(someFraction(format, random)));
            case POWER_OF_TWO ->
                random.nextInt(3) == 0
                        ? inBinade(
                                format, random.nextInt(format.minExponent(), format.maxExponent() + 1), BigInteger.ZERO)
                        : format.round(Math.scalb(1.0, random.nextInt(-precision - 2, 66)));
            case POWER_OF_TEN ->
                notable.powerOfTen(
                        random.nextInt(4) == 0
                                ? random.nextInt(-notable.decades(), notable.decades() + 1)
                                : decks.deal(this, 34, random) - 10);
            case INTEGER -> format.round(integer(precision, random));
            case HALF_INTEGER -> format.round(integer(precision - 1, random) + 0.5);
            case SHORT_DECIMAL -> format.round(shortDecimal(random));
            case ALMOST_ROUND -> format.round(almostRound(precision, random));
            case UNIT_INTERVAL ->
                format.round(random.nextInt(3) == 0 ? random.nextInt(1, 11) / 10.0 : random.nextDouble());
            case EVERYDAY -> inBinade(format, decks.deal(this, 29, random) - 11, random);
            case MIDDLE -> format.round(Math.scalb(1 + random.nextDouble(), decks.deal(this, 10, random)));
            case BETWEEN_INTEGERS -> format.round(64 * decks.share(this, 64, random) - 32);
            case WIDE ->
                inBinade(format, (int) Math.floor((2 * decks.share(this, 65, random) - 1) * (precision + 12)), random);
            case EXTREME ->
                around(format, notable.extremeExponent(decks.share(this, NotableValues.EXTREMES, random)), random);
            case LOGARITHM_OF_EXTREME -> format.round(logarithmOfExtreme(format, decks.deal(this, 32, random), random));
            case NEAR_SMALL_NUMBER ->
                format.round(decks.deal(SMALL_NUMBERS, random)
                        * (1
                                + Math.scalb(
                                        random.nextDouble(-1, 1), -(int) (decks.share(this, 13, random) * precision))));
            case ANY_BINADE ->
                inBinade(
                        format,
                        format.minExponent()
                                + (int) (decks.share(this, 16, random)
                                        * (format.maxExponent() + 1 - format.minExponent())),
                        random);
            case TIE -> tie(notable, decks, random);
            case INTEGER_LIMIT ->
                format.round(Math.scalb(1.0, decks.deal(INTEGER_WIDTHS, random)) - (random.nextInt(6) == 0 ? 1 : 0));
            case LANDMARK -> decks.deal(notable.landmarks(), random);
            case MULTIPLE_OF_PI ->
                format.round(Math.PI
                        / (random.nextInt(4) == 0 ? 12 : 2)
                        * (1 + random.nextInt(random.nextInt(4) == 0 ? 100_000 : 1 + random.nextInt(8))));
        };
    }

    /** Nonzero, and often only a few low bits. */
    private static BigInteger someFraction(FloatFormat format, Random random) {
        int choice = random.nextInt(3);
        int bits = choice == 0
                ? format.fractionBits()
                : 1 + random.nextInt(Math.min(format.fractionBits(), choice == 1 ? 4 : Integer.MAX_VALUE));
        return bits(bits, random).max(BigInteger.ONE);
    }

    /** Returns so many random bits. {@code BigInteger}'s own way goes through bytes, and is several times slower. */
    static BigInteger bits(int count, Random random) {
        return count < Long.SIZE
                ? BigInteger.valueOf(random.nextLong() >>> 1 >>> (Long.SIZE - 1 - count))
                : new BigInteger(count, random);
    }

    /** The card's bits choose the end of the range, the side of it, and one of four distances from 1/64 to 4. */
    private static double logarithmOfExtreme(FloatFormat format, int card, Random random) {
        int top = format.maxExponent() + 1;
        int[] ends = {top, -top, top, format.minExponent() - format.precision()};
        double distance = Math.scalb(random.nextDouble(1, 4), 2 * (card >> 3) - 6);
        return ends[card & 3] * StrictMath.log(2) + ((card & 4) == 0 ? distance : -distance);
    }

    /** Mostly small; otherwise of any length, or in the last binades that hold every integer. */
    private static double integer(int precision, Random random) {
        int bits = switch (random.nextInt(8)) {
            case 0 -> 1 + random.nextInt(Long.SIZE);
            case 1 -> Math.min(precision + random.nextInt(2), Long.SIZE);
            case 2, 3 -> 1 + random.nextInt(12);
            default -> 0;
        };
        return bits == 0 ? random.nextInt(11) : Math.floor(Math.scalb(1 + random.nextDouble(), bits - 1));
    }

    /** Mostly like a price, and sometimes a decimal tie such as 1.005. */
    private static double shortDecimal(Random random) {
        int digits = random.nextInt(1, (int) TypedDecimals.powerOfTen(1 + random.nextInt(5)));
        return switch (random.nextInt(8)) {
            case 0 -> (10 * digits + 5) / 1000.0;
            case 1 -> digits / TypedDecimals.powerOfTen(3 + random.nextInt(3));
            case 2, 3, 4 -> digits / 10.0;
            default -> digits / 100.0;
        };
    }

    private static double almostRound(int precision, Random random) {
        int digits = precision * 3 / 10;
        double root = Math.floor(Math.scalb(1 + random.nextDouble(), precision / 2 - random.nextInt(3)));
        return switch (random.nextInt(6)) {
            case 0 -> root * root - 1;
            case 1 -> TypedDecimals.powerOfTen(1 + random.nextInt(Math.max(digits, 1))) - 1;
            case 2 -> TypedDecimals.powerOfTen(digits - random.nextInt(2)) - 1;
            default ->
                NotableValues.pick(ROUND_NUMBERS, random)
                        * (1 - random.nextInt(1, 6) * TypedDecimals.powerOfTen(-random.nextInt(2, 7)));
        };
    }

    /** Returns a value in a binade or, less often, in one of the two on either side. */
    static FloatValue around(FloatFormat format, int exponent, Random random) {
        FloatValue value = inBinade(format, exponent + random.nextInt(-1, 2) * random.nextInt(3), random);
        if (random.nextInt(4) > 0 || exponent < format.minExponent()) {
            return value;
        }
        // The last values of a binade round up into the next when they are split or narrowed.
        FloatValue last = format.fromBits(value.bits()
                .or(format.minNormal().bits().subtract(BigInteger.ONE))
                .subtract(bits(random.nextInt(format.fractionBits()), random)));
        return last.isFinite() ? last : value;
    }

    private static FloatValue inBinade(FloatFormat format, int exponent, Random random) {
        int below = format.minExponent() - exponent;
        return below > 0
                ? format.fromBits(bits(Math.max(format.precision() - below, 1), random))
                : inBinade(format, exponent, bits(format.fractionBits(), random));
    }

    private static FloatValue inBinade(FloatFormat format, int exponent, BigInteger fraction) {
        int field = Math.max(format.minExponent(), Math.min(exponent, format.maxExponent())) + format.bias();
        return format.fromBits(
                BigInteger.valueOf(field).shiftLeft(format.fractionBits()).or(fraction));
    }

    private static FloatValue tie(NotableValues notable, Decks decks, Random random) {
        if (notable.narrower().isEmpty()) {
            return HALF_INTEGER.draw(notable, decks, random);
        }
        FloatFormat narrow = NotableValues.pick(notable.narrower(), random);
        int lowest = narrow.minExponent() - 1;
        int exponent = random.nextBoolean() ? random.nextInt(-4, 8) : random.nextInt(lowest, narrow.maxExponent() + 1);
        // An odd number of half ULPs, in a normal binade or among the subnormals.
        BigInteger halves = bits(narrow.precision(), random).setBit(0);
        BigInteger significand = exponent == lowest ? halves : halves.setBit(narrow.precision());
        int scale = Math.max(exponent, narrow.minExponent()) - narrow.precision();
        return narrow.width() < Double.SIZE
                ? notable.format().round(Math.scalb(significand.doubleValue(), scale))
                : notable.format().round(Decimals.exact(significand, scale));
    }
}
