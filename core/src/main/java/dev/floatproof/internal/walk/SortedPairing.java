package dev.floatproof.internal.walk;

import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.exact.Numbers;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Run;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Pairs two equally long runs in any order, in O(n log n). The numbers that a tolerance accepts for {@code a} form an
 * interval whose ends both rise with {@code a}, so pairing greedily in sorted order pairs as many as any method can.
 */
final class SortedPairing {
    private final double[] spareActual;
    private final double[] spareExpected;
    private final int unpaired;

    /** Finds a largest pairing. */
    SortedPairing(Numbers actual, Numbers expected, Criterion criterion) {
        double[] a = actual.toArray();
        double[] e = expected.toArray();
        Arrays.sort(a);
        Arrays.sort(e);
        // What is left over moves to the front of each array.
        int leftActual = 0;
        int leftExpected = 0;
        for (int i = 0, j = 0; i < a.length || j < e.length; ) {
            if (i < a.length && j < e.length && criterion.accepts(actual.format(), a[i], e[j])) {
                i++;
                j++;
            } else if (j == e.length || (i < a.length && Double.compare(a[i], e[j]) < 0)) {
                a[leftActual++] = a[i++];
            } else {
                e[leftExpected++] = e[j++];
            }
        }
        spareActual = a;
        spareExpected = e;
        unpaired = leftActual;
    }

    /** Returns whether what a tolerance accepts forms such intervals, so that no other pairing can do better. */
    static boolean isEnoughFor(Tolerance tolerance) {
        return tolerance.period().isEmpty() && tolerance.ulpErrorPart().isEmpty() && !tolerance.hasSignedZeros();
    }

    /** Lines up the numbers of each rank, which is the pairing with the least gap in norm. */
    static void inRisingOrder(Numbers actual, Numbers expected, Place place, PairSink sink) {
        int[] first = byValue(actual);
        int[] second = byValue(expected);
        for (int rank = 0; rank < first.length; rank++) {
            sink.accept(actual.boxed(first[rank]), expected.boxed(second[rank]), place.index(first[rank]));
        }
    }

    private static int[] byValue(Numbers numbers) {
        return IntStream.range(0, numbers.size())
                .boxed()
                .sorted(Comparator.comparingDouble(numbers::get))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Returns whether every number has a partner. */
    boolean isComplete() {
        return unpaired == 0;
    }

    /** Records each unpaired actual number, at its index, against the unpaired expected number of the same rank. */
    void addFailures(Tally tally, Place place, Numbers actual, Criterion criterion) {
        double[] partners = new double[actual.size()];
        IntConsumer failed = tally.recorderFor(place, Run.of(actual), Numbers.of(partners), 0, criterion);
        int[] taken = new int[unpaired];
        for (int i = 0; i < actual.size(); i++) {
            double value = actual.get(i);
            int firstEqual = lowerBound(value);
            int rank = firstEqual < unpaired ? firstEqual + taken[firstEqual] : unpaired;
            if (rank < unpaired && Double.compare(spareActual[rank], value) == 0) {
                taken[firstEqual]++;
                partners[i] = spareExpected[rank];
                failed.accept(i);
            }
        }
        tally.noteUnpaired();
    }

    private int lowerBound(double value) {
        int low = 0;
        for (int high = unpaired; low < high; ) {
            int middle = (low + high) >>> 1;
            if (Double.compare(spareActual[middle], value) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
