package dev.floatproof.internal.walk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.format.FloatValue;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.MixedPair;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.scan.Scanner;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Compares the numbers that a walk reaches, and records those that differ: in the tally, or as a failed trial. */
final class NumberComparer {
    private final Tally tally;
    private final Trials trials;
    private final @Nullable PairSink sink;
    private final Scanner scanner = new Scanner();

    /** Whether the expected numbers are taken with the other sign. */
    boolean negates;

    NumberComparer(Tally tally, Trials trials, @Nullable PairSink sink) {
        this.tally = tally;
        this.trials = trials;
        this.sink = sink;
    }

    /** Returns false if the numbers differ in a way that only words can report. */
    boolean compareScalars(Node.Scalar actual, Node.Scalar expected, Place place, Scope scope, Criterion criterion) {
        Object first = actual.number();
        Object second = negatesAt(place) ? Scalars.negated(expected.number()) : expected.number();
        if (!actual.isFloat() && !expected.isFloat()) {
            return first.equals(second)
                    || MixedPair.areWithin(
                            criterion.limit().filter(_ -> scope.isRuled()).orElse(Tolerance.ulps(0)),
                            Scalars.exactValue(first),
                            Scalars.exactValue(second));
        }
        if (first instanceof FloatValue pattern) {
            MixedPair.refuseIntegerBeside(pattern.format(), expected.number());
        }
        PairSink gatherer = sinkFor(scope, place);
        if (gatherer != null) {
            gatherer.accept(first, second, place);
        } else if (!criterion.accepts(first, second)) {
            // The statistics are kept in doubles, and an exact number has no bits.
            boolean hasStatistics = (actual.isFloat() && expected.isFloat())
                    ? Scalars.formatOf(first).width() <= Double.SIZE
                    : !(criterion instanceof Criterion.SameBits);
            if (!hasStatistics) {
                return false;
            }
            if (!trials.failCurrent()) {
                tally.addFailure(place, first, second, criterion);
            }
        }
        tally.addCompared(1);
        return true;
    }

    /** Compares two runs of one shape, both dense or both sparse. */
    void compareRuns(Run actual, Run expected, Place place, Scope outer) {
        Run first = actual.filledOutFor(expected);
        Run second = (negatesAt(place) ? expected.negated() : expected).filledOutFor(actual);
        Segments.forEach(first, outer, (fromCell, toCell, scope, general) -> {
            int from = first.storedBefore(fromCell);
            int to = first.storedBefore(toCell);
            PairSink gatherer = sinkFor(scope, place);
            Criterion criterion = general.forFormat(first.numbers().format());
            if (second.isSparse() && negatesAt(place) && !general.accepts(0.0, -0.0)) {
                throw new IllegalArgumentException("cannot negate the sparse numbers at " + place
                        + " with signed zeros, since the zeros that are not stored have no sign");
            }
            if (gatherer != null) {
                gatherer.accept(first, second, from, to, place);
            } else if (!trials.hasFailed()) {
                int index = scanner.firstFailure(first.numbers(), second.numbers(), criterion, from, to);
                if (index < to && !trials.failCurrent()) {
                    IntConsumer failed = tally.recorderFor(place, first, second.numbers(), fromCell, criterion);
                    for (;
                            index < to;
                            index = scanner.firstFailure(first.numbers(), second.numbers(), criterion, index + 1, to)) {
                        failed.accept(index);
                    }
                }
            }
            tally.addCompared(toCell - fromCell);
        });
    }

    /** Returns false, with nothing recorded, if sorting found no pairing where a search still might. */
    boolean compareInAnyOrder(Numbers actual, Numbers given, Place place, Scope scope, Criterion general) {
        Numbers expected = negatesAt(place) ? given.negated() : given;
        PairSink gatherer = sinkFor(scope, place);
        Criterion criterion = general.forFormat(actual.format());
        if (gatherer != null) {
            SortedPairing.inRisingOrder(actual, expected, place, gatherer);
        } else {
            SortedPairing pairing = new SortedPairing(actual, expected, criterion);
            if (!pairing.isComplete()
                    && !criterion.limit().map(SortedPairing::isEnoughFor).orElse(true)) {
                return false;
            }
            if (!pairing.isComplete() && !trials.failCurrent()) {
                pairing.addFailures(tally, place, actual, criterion);
            }
        }
        tally.addCompared(actual.size());
        return true;
    }

    int skipClose(List<?> actual, List<?> expected, int from, Criterion criterion) {
        return scanner.skipClose(actual, expected, from, criterion, tally::addCompared);
    }

    boolean negatesAt(Place place) {
        return negates && !place.isInKey();
    }

    /** Keys, and numbers with a tolerance of their own, are judged one by one even in a norm. */
    private @Nullable PairSink sinkFor(Scope scope, Place place) {
        if (sink == null || scope.isRuled() || place.isInKey()) {
            return null;
        }
        if (trials.isActive()) {
            throw new IllegalArgumentException("a norm needs to know which number goes with which, but " + place
                    + " lies in a collection with no order; give it one with viewing(...)");
        }
        return sink;
    }
}
