package dev.floatproof.jqwik;

import dev.floatproof.format.FloatValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Random;

/** Draws straight from a domain's spans: their ends, their patterns evenly, and their real values evenly. */
final class RangeSampler {
    private final Domain domain;

    RangeSampler(Domain domain) {
        this.domain = domain;
    }

    FloatValue draw(Random random) {
        Span span = domain.spans().get(random.nextInt(domain.spans().size()));
        BigInteger key =
                switch (random.nextInt(8)) {
                    case 0 -> random.nextBoolean() ? span.low() : span.high();
                    case 1 -> nearAnEnd(span, random);
                    case 2, 3 -> anyPattern(span, random);
                    case 4 -> anyValue(span, random, 1 + random.nextInt(4));
                    default -> anyValue(span, random, 0);
                };
        return Span.valueAt(domain.format(), key.max(span.low()).min(span.high()));
    }

    private static BigInteger nearAnEnd(Span span, Random random) {
        BigInteger offset = new BigInteger(random.nextInt(span.size().bitLength() + 1), random);
        return random.nextBoolean() ? span.low().add(offset) : span.high().subtract(offset);
    }

    private static BigInteger anyPattern(Span span, Random random) {
        return span.low().add(new BigInteger(span.size().bitLength() + 8, random).mod(span.size()));
    }

    /** Rounded to so many decimal digits, or not at all for 0. */
    private BigInteger anyValue(Span span, Random random, int digits) {
        double share = random.nextDouble();
        double value = Span.valueAt(domain.format(), span.low()).doubleValue() * (1 - share)
                + Span.valueAt(domain.format(), span.high()).doubleValue() * share;
        if (!Double.isFinite(value)) {
            return anyPattern(span, random);
        }
        BigInteger key = Span.keyOf(
                digits == 0
                        ? domain.format().round(value)
                        : domain.format().round(new BigDecimal(value, new MathContext(digits))));
        return span.contains(key) ? key : anyPattern(span, random);
    }
}
