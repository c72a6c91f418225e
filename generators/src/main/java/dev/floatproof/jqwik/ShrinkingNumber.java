package dev.floatproof.jqwik;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.format.FloatValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shrinks one number in two stages. First it finds a simplest failing value, the anchor. Then it bisects toward zero for
 * the threshold where failure starts, and keeps that only if a person might have written it: so failing from 1234.5 up
 * ends at 1234.5 and not at 2000, while failing on every nonzero value ends at 1 and not at the smallest subnormal.
 *
 * @param passing during bisection, the greatest magnitude's bits known to pass
 * @param fuel falls with each step after the anchor, which keeps every candidate strictly nearer
 */
record ShrinkingNumber(FloatValue value, Domain domain, Anchor anchor, BigInteger passing, int fuel)
        implements Shrinking<ShrinkingNumber> {
    private static final int FULL = 500;
    private static final int DONE = 0;

    /** A value and its rank, which is too slow to work out for every value drawn or more than once. */
    static final class Anchor {
        private final FloatValue value;
        private long @Nullable [] rank;

        Anchor(FloatValue value) {
            this.value = value;
        }

        long[] rank() {
            if (rank == null) {
                rank = Simplicity.rank(value);
            }
            return rank;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Anchor that && value.equals(that.value);
        }

        @Override
        public int hashCode() {
            return value.hashCode();
        }
    }

    static ShrinkingNumber of(FloatValue value, Domain domain) {
        return new ShrinkingNumber(value, domain, new Anchor(value), BigInteger.ZERO, FULL);
    }

    @Override
    public Stream<ShrinkingNumber> candidates() {
        if (isBisecting()) {
            return Stream.concat(bisect(), Stream.of(this).flatMap(ShrinkingNumber::settle));
        }
        Stream<ShrinkingNumber> simpler =
                Simplicity.simplerThan(anchor.value, domain).map(candidate -> of(candidate, domain));
        boolean mayBisect = fuel == FULL && value.isFinite() && magnitude().compareTo(floor()) > 0;
        // If the value just below passes, the anchor is the threshold.
        return mayBisect
                ? Stream.concat(
                        simpler, Stream.of(at(magnitude().subtract(BigInteger.ONE), floor().subtract(BigInteger.ONE))))
                : simpler;
    }

    @Override
    public Stream<ShrinkingNumber> lastResort() {
        return isBisecting() ? Stream.of(done(anchor.value)) : Stream.empty();
    }

    @Override
    public long[] distance() {
        long[] rank = anchor.rank();
        long[] distance = Arrays.copyOf(rank, rank.length + 1);
        distance[rank.length] = fuel;
        return distance;
    }

    boolean isBisecting() {
        return fuel != FULL && fuel != DONE;
    }

    /** Each candidate is tried only after those before it passed, so it knows the last of them as its lower bound. */
    private Stream<ShrinkingNumber> bisect() {
        List<ShrinkingNumber> candidates = new ArrayList<>();
        BigInteger floor = floor();
        for (BigInteger low = passing; magnitude().subtract(low).compareTo(BigInteger.ONE) > 0; ) {
            BigInteger middle =
                    low.compareTo(floor) < 0 ? floor : low.add(magnitude()).shiftRight(1);
            candidates.add(at(middle, low));
            low = middle;
        }
        return candidates.stream();
    }

    /** Reached when the value just below this one passes, or is outside the domain. */
    private Stream<ShrinkingNumber> settle() {
        Stream<FloatValue> results = Stream.empty();
        if (magnitude().compareTo(floor()) > 0) {
            FloatValue threshold = value.abs();
            FloatValue below = threshold.nextDown();
            if (isWritable(threshold)) {
                results = Stream.of(value);
            } else if (isWritable(below)) {
                BigDecimal limit = below.shortestDecimal();
                results = Stream.of(withSign(value.format().round(limit.add(limit.ulp()))))
                        .filter(domain::contains);
            }
        }
        return Stream.concat(results, Stream.of(anchor.value)).map(this::done);
    }

    private static boolean isWritable(FloatValue positive) {
        FloatFormat format = positive.format();
        // About two thirds of the format's digits, which few values meet by chance.
        return positive.shortestDecimal().precision() <= Math.max(format.precision() / 4, 2)
                || positive.fraction().signum() == 0
                || NotableValues.of(format).landmarks().contains(positive)
                || positive.equals(format.round(Math.PI));
    }

    private BigInteger magnitude() {
        return value.abs().bits();
    }

    /** The least nonzero magnitude in the anchor's span. */
    private BigInteger floor() {
        Span span = Objects.requireNonNull(domain.spanOf(Span.keyOf(anchor.value)));
        return (anchor.value.isNegative() ? span.negate() : span).low().max(BigInteger.ONE);
    }

    private FloatValue withSign(FloatValue positive) {
        return anchor.value.isNegative() ? positive.negate() : positive;
    }

    private ShrinkingNumber at(BigInteger magnitude, BigInteger knownToPass) {
        return new ShrinkingNumber(withSign(value.format().fromBits(magnitude)), domain, anchor, knownToPass, fuel - 1);
    }

    private ShrinkingNumber done(FloatValue result) {
        return new ShrinkingNumber(result, domain, anchor, BigInteger.ZERO, DONE);
    }

    @Override
    public int hashCode() {
        return value.hashCode() * 31 + fuel;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ShrinkingNumber that
                && fuel == that.fuel
                && value.equals(that.value)
                && anchor.equals(that.anchor)
                && passing.equals(that.passing);
    }
}
