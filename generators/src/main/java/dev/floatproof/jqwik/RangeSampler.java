package dev.floatproof.jqwik;

import dev.floatproof.format.FloatValue;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Draws straight from a domain's spans: their ends, their patterns evenly, and their real values evenly. */
final class RangeSampler {
    /** A span of a few patterns, such as the zeros, is drawn this much less often than a wide one. */
    private static final int WEIGHT_OF_WIDE = 12;

    private final Domain domain;
    private final List<Range> byWeight = new ArrayList<>();

    private record Range(Span span, BigInteger size, double low, double high) {}

    RangeSampler(Domain domain) {
        this.domain = domain;
        for (Span span : domain.spans()) {
            Range range = new Range(
                    span,
                    span.size(),
                    Span.valueAt(domain.format(), span.low()).doubleValue(),
                    Span.valueAt(domain.format(), span.high()).doubleValue());
            byWeight.addAll(Collections.nCopies(range.size().bitLength() > 2 ? WEIGHT_OF_WIDE : 1, range));
        }
    }

    FloatValue draw(Random random) {
        Range range = NotableValues.pick(byWeight, random);
        Span span = range.span();
        BigInteger key = switch (random.nextInt(8)) {
            case 0 -> random.nextBoolean() ? span.low() : span.high();
            case 1 -> nearAnEnd(range, random);
            case 2, 3 -> anyPattern(range, random);
            case 4 -> anyValue(range, random, 1 + random.nextInt(4));
            default -> anyValue(range, random, 0);
        };
        return Span.valueAt(domain.format(), key.max(span.low()).min(span.high()));
    }

    private static BigInteger nearAnEnd(Range range, Random random) {
        BigInteger offset = ValueKind.bits(random.nextInt(range.size().bitLength() + 1), random);
        return random.nextBoolean()
                ? range.span().low().add(offset)
                : range.span().high().subtract(offset);
    }

    private static BigInteger anyPattern(Range range, Random random) {
        BigInteger offset;
        do {
            offset = ValueKind.bits(range.size().bitLength(), random);
        } while (offset.compareTo(range.size()) >= 0);
        return range.span().low().add(offset);
    }

    /** Rounded to so many decimal digits, or not at all for 0. */
    private BigInteger anyValue(Range range, Random random, int digits) {
        double share = random.nextDouble();
        double value = range.low() * (1 - share) + range.high() * share;
        if (!Double.isFinite(value)) {
            return anyPattern(range, random);
        }
        BigInteger key =
                Span.keyOf(domain.format().round(digits == 0 ? value : TypedDecimals.multiple(value, digits, 1)));
        return range.span().contains(key) ? key : anyPattern(range, random);
    }
}
