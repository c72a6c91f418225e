package dev.floatproof.compare.graph;

import dev.floatproof.compare.exact.Scalars;
import dev.floatproof.compare.mismatch.Place;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sort key that puts likely partners at nearby ranks: a hash of an element's exact values, then a weighted sum of its
 * numbers. It looks only a little way in. It affects the speed of a pairing and never its verdict.
 */
final class Fingerprint implements Comparable<Fingerprint> {
    private static final int DEPTH = 4;
    private static final int BREADTH = 16;

    private long hash;
    private double sum;

    private Fingerprint() {}

    static Fingerprint of(@Nullable Object value, Scope scope) {
        Fingerprint fingerprint = new Fingerprint();
        fingerprint.add(value, scope, 1, DEPTH);
        return fingerprint;
    }

    @Override
    public int compareTo(Fingerprint other) {
        return hash != other.hash ? Long.compare(hash, other.hash) : Double.compare(sum, other.sum);
    }

    private void add(@Nullable Object value, Scope scope, long salt, int depth) {
        if (value == null || depth < 0 || scope.isIgnored()) {
            return;
        }
        Layout layout = Layout.of(value);
        switch (layout.shape()) {
            case NUMBER -> {
                double number = Scalars.widen(value);
                sum += Double.isFinite(number) ? number * ((double) (salt >>> 12) * 0x1p-58 + 0x1p-6) : 0;
            }
            case VALUE -> hash += mix(salt, value.hashCode());
            case OPTIONAL -> add(Layout.content(value), scope, salt, depth - 1);
            case NUMBERS, SEQUENCE, BAG ->
                addElements(Layout.elements(value), layout.shape() != Layout.Shape.BAG, scope, salt, depth);
            case MAP -> {
                Map<?, ?> map = (Map<?, ?>) value;
                if (map.size() <= BREADTH) {
                    map.forEach(
                            (key, child) -> addChild(child, key, scope, mix(salt, Objects.hashCode(key)), depth - 1));
                }
            }
            default ->
                layout.members()
                        .forEach(member -> addChild(
                                member.of(value),
                                member.name(),
                                scope,
                                mix(salt, member.name().hashCode()),
                                depth - 1));
        }
    }

    private void addElements(Collection<?> elements, boolean ordered, Scope scope, long salt, int depth) {
        if (ordered || elements.size() <= BREADTH) {
            Iterator<?> iterator = elements.iterator();
            for (int i = 0; i < BREADTH && iterator.hasNext(); i++) {
                // Bags are how graphs link their nodes, so they are followed less far.
                addChild(iterator.next(), i, scope, mix(salt, ordered ? i : 0), depth - (ordered ? 1 : 2));
            }
        }
    }

    private void addChild(@Nullable Object child, @Nullable Object step, Scope scope, long salt, int depth) {
        add(child, scope.enter(Place.ROOT.at(step), unused -> {}), salt, depth);
    }

    private static long mix(long salt, int value) {
        long mixed = (salt + value + 1) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
    }
}
