package dev.floatproof.internal.walk;

import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.read.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the elements of two equally large collections in any order, by augmenting paths, so it finds a pairing whenever
 * one exists. Each question "could these be partners?" is a trial on the walk's own stack. Both sides are sorted by
 * {@link Fingerprint} and nearby ranks are asked first, so most elements need one question.
 */
final class Pairing implements Frame {
    private static final int NONE = -1;

    /** Each element with no partner costs a question to every candidate, and a few are enough to fail. */
    private static final int MAX_UNPAIRED = 5;

    /** Bounds the memory for one element's answers. */
    private static final int MAX_REMEMBERED = 4096;

    private final Walk walk;
    private final Trials trials;
    private final Tally tally;
    private final Place place;
    private final Scope scope;
    private final List<Element> actual;
    private final List<Element> expected;
    private final int[] partnerOfActual;
    private final int[] partnerOfExpected;
    private final List<Integer> unpaired = new ArrayList<>();

    // The search for the current root's partner.
    private final Deque<Integer> toScan = new ArrayDeque<>();
    private final int[] reachedFrom;
    private final BitSet reached = new BitSet();
    private int root = NONE;
    private int scanning = NONE;
    private int above;
    private int below;
    private int candidate;
    private boolean waiting;
    private long comparedBeforeTrial;
    private @Nullable Frame report;

    private static final class Element {
        final @Nullable Object value;
        final Place place;
        final Fingerprint fingerprint;
        final BitSet asked = new BitSet(0);
        final BitSet fits = new BitSet(0);
        long numbers;

        Element(@Nullable Object value, Place place, Fingerprint fingerprint) {
            this.value = value;
            this.place = place;
            this.fingerprint = fingerprint;
        }
    }

    /** The scope is that of each element. */
    Pairing(Walk walk, Collection<?> actual, Collection<?> expected, Place place, Scope scope) {
        this.walk = walk;
        this.place = place;
        this.scope = scope;
        trials = walk.trials;
        tally = walk.tally;
        this.actual = sorted(actual, walk.actualReader, false);
        this.expected = sorted(expected, walk.expectedReader, walk.negates());
        partnerOfActual = nones(actual.size());
        partnerOfExpected = nones(actual.size());
        reachedFrom = nones(actual.size());
    }

    /** Whether the frames above this one belong to its trial. */
    boolean isWaiting() {
        return waiting;
    }

    @Override
    public boolean advance() {
        if (report != null) {
            return report.advance();
        }
        if (waiting) {
            takeAnswer();
        }
        while (!waiting) {
            if (scanning != NONE) {
                considerCandidate();
            } else if (!toScan.isEmpty()) {
                scanning = toScan.remove();
                above = scanning;
                below = scanning - 1;
            } else if (!startNextSearch()) {
                finish();
                break;
            }
        }
        return true;
    }

    private boolean startNextSearch() {
        if (root != NONE && partnerOfActual[root] == NONE) {
            unpaired.add(root);
        }
        if (++root == actual.size() || unpaired.size() == (trials.isActive() ? 1 : MAX_UNPAIRED)) {
            return false;
        }
        reached.clear();
        toScan.add(root);
        return true;
    }

    /** Looks at the nearest rank that this search has not reached. */
    private void considerCandidate() {
        above = reached.nextClearBit(above);
        below = below < 0 ? below : reached.previousClearBit(below);
        if (below < 0 && above >= expected.size()) {
            scanning = NONE;
            return;
        }
        boolean upward = below < 0 || (above < expected.size() && above - scanning <= scanning - below);
        candidate = upward ? above++ : below--;
        Element element = actual.get(scanning);
        int slot = slot();
        if (!element.asked.get(slot)) {
            ask(element, expected.get(candidate));
        } else if (element.fits.get(slot)) {
            reach(candidate);
        }
    }

    /** Where the answer for the current candidate is remembered, nearer ranks first. */
    private int slot() {
        return (int) Math.min(2L * Math.abs(candidate - scanning) + (candidate < scanning ? 1 : 0), MAX_REMEMBERED);
    }

    private void ask(Element element, Element other) {
        waiting = true;
        comparedBeforeTrial = tally.compared();
        walk.budget.spend(1, place);
        trials.begin();
        walk.visit(element.value, other.value, element.place, scope);
    }

    private void takeAnswer() {
        waiting = false;
        Element element = actual.get(scanning);
        long numbers = tally.compared() - comparedBeforeTrial;
        tally.addCompared(-numbers);
        boolean fits = trials.end();
        if (slot() < MAX_REMEMBERED) {
            element.asked.set(slot());
            element.fits.set(slot(), fits);
        }
        if (fits) {
            element.numbers = Math.max(element.numbers, numbers);
            reach(candidate);
        }
    }

    private void reach(int rank) {
        reached.set(rank);
        reachedFrom[rank] = scanning;
        if (partnerOfExpected[rank] != NONE) {
            toScan.add(partnerOfExpected[rank]);
            return;
        }
        for (int free = rank; free != NONE; ) {
            int taker = reachedFrom[free];
            int released = partnerOfActual[taker];
            partnerOfActual[taker] = free;
            partnerOfExpected[free] = taker;
            free = released;
        }
        toScan.clear();
        scanning = NONE;
    }

    /**
     * Counts what was paired, and says how the rest differs. An element is set against a spare one only where that is no
     * guess: each is the last of its side, or they differ in nothing but floats.
     */
    private void finish() {
        IntStream.range(0, actual.size())
                .filter(i -> partnerOfActual[i] != NONE)
                .forEach(i -> tally.addCompared(actual.get(i).numbers));
        report = () -> false;
        if (unpaired.isEmpty() || trials.failCurrent()) {
            return;
        }
        boolean searchedAll = root == actual.size();

        List<Runnable> details = new ArrayList<>();
        for (int rank : unpaired) {
            Element element = actual.get(rank);
            IntStream.range(0, expected.size())
                    .filter(other -> partnerOfExpected[other] == NONE)
                    .filter(other -> (searchedAll && unpaired.size() == 1)
                            || element.fingerprint.differsOnlyInFloats(expected.get(other).fingerprint))
                    .boxed()
                    .min(Comparator.comparingInt(other -> Math.abs(other - rank)))
                    .ifPresent(spare -> {
                        tally.noteUnpaired();
                        partnerOfExpected[spare] = rank;
                        details.add(() -> walk.visit(element.value, expected.get(spare).value, element.place, scope));
                    });
        }
        if (!searchedAll || details.size() < unpaired.size()) {
            reportLeftOvers(searchedAll ? "" : "at least ");
        }
        // The last step makes sure of the verdict, whatever the details found.
        details.add(() -> {
            if (tally.isClean()) {
                reportLeftOvers("");
            }
        });
        report = Frame.over(details.iterator(), Runnable::run);
    }

    private void reportLeftOvers(String qualifier) {
        walk.differ(
                place,
                () -> "a partner for every element",
                () -> qualifier + unpaired.size() + " left over, such as "
                        + Outlines.of(actual.get(unpaired.getFirst()).value, walk.actualReader));
    }

    private List<Element> sorted(Collection<?> values, Reader reader, boolean negated) {
        List<Element> elements = new ArrayList<>(values.size());
        for (Object value : values) {
            Fingerprint fingerprint = new Fingerprint(
                    value,
                    reader,
                    scope,
                    trials.isActive() ? Fingerprint.NESTED_VISITS : Fingerprint.OUTERMOST_VISITS,
                    negated);
            walk.budget.spend(trials.isActive() ? fingerprint.visits() / 4 : 0, place);
            elements.add(new Element(value, Node.placeOf(value, elements.size(), place), fingerprint));
        }
        elements.sort(Comparator.comparing(element -> element.fingerprint));
        return elements;
    }

    private static int[] nones(int size) {
        int[] array = new int[size];
        Arrays.fill(array, NONE);
        return array;
    }
}
