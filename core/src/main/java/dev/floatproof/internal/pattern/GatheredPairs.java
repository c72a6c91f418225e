package dev.floatproof.internal.pattern;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.walk.PairSink;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Copies the pairs of floats that a walk lines up: all of them, or those at one path in every element. */
final class GatheredPairs implements PairSink {
    private final @Nullable Place like;
    private final DoubleStream.Builder actual = DoubleStream.builder();
    private final DoubleStream.Builder expected = DoubleStream.builder();
    private final Set<FloatFormat> formats = EnumSet.noneOf(FloatFormat.class);

    GatheredPairs(@Nullable Place like) {
        this.like = like;
    }

    @Override
    public void accept(Object first, Object second, Place place) {
        if (like == null || like.isLike(place)) {
            actual.add(Scalars.nearestDouble(first));
            expected.add(Scalars.nearestDouble(second));
            formats.add(Scalars.isScalar(first) ? Scalars.formatOf(first) : FloatFormat.BINARY64);
        }
    }

    @Override
    public void accept(Run first, Run second, int from, int to, Place place) {
        if (from < to && (like == null || like.isLike(first.placeOf(place, from)))) {
            for (int i = from; i < to; i++) {
                actual.add(first.numbers().get(i));
                expected.add(second.numbers().get(i));
            }
            formats.add(first.numbers().format());
            // The cells that neither run stores are zeros on both sides, and must fit a pattern too.
            if (first.numbers().size() < first.cellCount()) {
                actual.add(0);
                expected.add(0);
            }
        }
    }

    /** Returns null unless the actual numbers have one format, which says how much noise they may have. */
    @Nullable
    Pairs toPairs(Criterion criterion) {
        return formats.size() != 1
                ? null
                : new Pairs(
                        List.of(Numbers.of(actual.build().toArray())
                                .standingFor(formats.iterator().next())),
                        List.of(Numbers.of(expected.build().toArray())),
                        criterion);
    }
}
