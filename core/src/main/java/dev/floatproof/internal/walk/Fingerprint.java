package dev.floatproof.internal.walk;

import dev.floatproof.internal.exact.Scalars;
import dev.floatproof.internal.mismatch.Criterion;
import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Line;
import dev.floatproof.internal.node.Member;
import dev.floatproof.internal.node.Node;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.read.Reader;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sort key that puts likely partners at nearby ranks: a hash of an element's shape and plain values, then a weighted
 * sum of its numbers. It looks only a little way in. It affects the speed of a pairing and never its verdict.
 */
final class Fingerprint implements Comparable<Fingerprint> {
    /** Sets inside elements are sorted over and over, so they get a shorter look. */
    static final int NESTED_VISITS = 48;

    static final int OUTERMOST_VISITS = 512;

    private static final int DEPTH = 8;
    private static final int MAX_BAG = 16;

    private final Reader reader;
    private final int maxVisits;
    private final boolean negated;
    private long hash;
    private double sum;

    /** Kept out of {@link #hash}, since an integer may be the partner of a float. */
    private long integers;

    private int visits;
    private boolean isWhole = true;

    Fingerprint(@Nullable Object value, Reader reader, Scope scope, int maxVisits, boolean negated) {
        this.reader = reader;
        this.maxVisits = maxVisits;
        this.negated = negated;
        add(value, scope, 1, DEPTH);
    }

    int visits() {
        return visits;
    }

    /** Returns whether two elements were seen whole, and differ in nothing but their floats. */
    boolean differsOnlyInFloats(Fingerprint other) {
        return isWhole && other.isWhole && hash == other.hash && integers == other.integers;
    }

    @Override
    public int compareTo(Fingerprint other) {
        int order = hash != other.hash ? Long.compare(hash, other.hash) : Double.compare(sum, other.sum);
        return order != 0 ? order : Long.compare(integers, other.integers);
    }

    private void add(@Nullable Object value, Scope scope, long salt, int depth) {
        if (scope.isIgnored() || !hasRoom(depth >= 0 && visits < maxVisits)) {
            return;
        }
        visits++;
        Node node = reader.read(value);
        Collection<?> elements = node instanceof Run ? null : node.elements();
        if (node instanceof Node.Scalar scalar) {
            addNumber(Scalars.nearestDouble(scalar.number()), scope, salt);
            integers += scalar.isFloat() || scope.isRuled() ? 0 : mix(salt, hashOfExact(scalar.number()));
        } else if (node instanceof Node.Value plain) {
            hash += mix(salt, plain.hashCode());
        } else if (node instanceof Run run) {
            addRun(run, scope, salt, depth);
        } else if (node instanceof Line line) {
            for (int gap = 0; gap <= line.numbers().size(); gap++) {
                hash += mix(salt + gap, line.gap(gap).hashCode());
            }
            addElements(line.numbers(), true, scope, salt, depth);
        } else if (elements != null) {
            addElements(elements, !(node instanceof Node.Bag), scope, salt, depth);
        } else if (node instanceof Node.Entries entries && hasRoom(entries.map().size() < maxVisits)) {
            entries.map()
                    .forEach((key, child) -> add(
                            child, scope.enter(Place.ROOT.valueOf(key)), mix(salt, Objects.hashCode(key)), depth - 1));
        } else if (node instanceof Node.Fields fields) {
            addMembers(fields, scope, salt, depth);
        } else if (node instanceof Node.Extended extended) {
            add(extended.content(), scope, salt, depth);
            if (!extended.declaresNothing()) {
                addMembers(extended.added(), scope, salt, depth);
            }
        }
    }

    private int hashOfExact(Object number) {
        int sign = negated ? -1 : 1;
        return number instanceof Long whole
                ? Long.hashCode(sign * whole)
                : Double.hashCode(sign * Scalars.nearestDouble(number) + 0.0);
    }

    private boolean hasRoom(boolean room) {
        isWhole &= room;
        return room;
    }

    private void addNumber(double given, Scope scope, long salt) {
        double number = negated ? -given : given;
        if (scope.criterion() instanceof Criterion.Within within
                && within.tolerance().period().isPresent()) {
            number = Math.IEEEremainder(number, within.tolerance().period().getAsDouble());
        }
        sum += Double.isFinite(number) ? number * ((double) (salt >>> 12) * 0x1p-58 + 0x1p-6) : 0;
    }

    private void addRun(Run run, Scope scope, long salt, int depth) {
        if (run.shape().length > 1) {
            addElements(run.elements(), true, scope, salt, depth);
            return;
        }
        hash += mix(salt, run.shape()[0]);
        if (scope.pending().isEmpty()) {
            addCells(run, 0, run.shape()[0], scope, salt);
        } else {
            Segments.forEach(run, scope, (from, to, inner, _) -> addCells(run, from, to, inner, salt));
        }
    }

    private void addCells(Run run, long from, long to, Scope scope, long salt) {
        for (int i = run.storedBefore(from), end = run.storedBefore(to); i < end; i++) {
            addNumber(run.numbers().get(i), scope, mix(salt, (int) run.cellOf(i)));
        }
    }

    private void addElements(Collection<?> elements, boolean ordered, Scope scope, long salt, int depth) {
        hash += mix(salt, elements.size());
        if (hasRoom(ordered || elements.size() <= MAX_BAG)) {
            Iterator<?> iterator = elements.iterator();
            for (int i = 0; iterator.hasNext() && hasRoom(visits < maxVisits); i++) {
                // Bags are how graphs link their nodes, so they are followed less far.
                add(
                        iterator.next(),
                        scope.enter(ordered ? Place.ROOT.index(i) : null),
                        mix(salt, ordered ? i : 0),
                        depth - (ordered ? 1 : 5));
            }
        }
    }

    private void addMembers(Node.Fields fields, Scope scope, long salt, int depth) {
        hash += mix(salt, fields.kind().hashCode());
        for (Member member : fields.members()) {
            if (hasRoom(member.origin() != Member.Origin.OUTER)) {
                Scope inner = (member.name().isEmpty() || scope.pending().isEmpty())
                        ? scope
                        : scope.enter(Place.ROOT.field(member.name(), null));
                add(member.of(fields.owner()), inner, mix(salt, member.name().hashCode()), depth - 1);
            }
        }
    }

    private static long mix(long salt, int value) {
        long mixed = (salt + value + 1) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
    }
}
