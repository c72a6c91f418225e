package dev.floatproof.compare.graph;

import dev.floatproof.compare.exact.Numbers;
import dev.floatproof.compare.exact.Scalars;
import dev.floatproof.compare.mismatch.Place;
import dev.floatproof.format.FloatValue;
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
    private static final int MAX_VISITS = 1024;
    private static final int MAX_BAG = 16;

    private long hash;
    private double sum;
    private int visits;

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
        if (value == null || depth < 0 || ++visits > MAX_VISITS || scope.isIgnored()) {
            return;
        }
        Layout layout = Layout.of(value);
        switch (layout.shape()) {
            case NUMBER ->
                addNumber(value instanceof FloatValue number ? number.doubleValue() : Scalars.widen(value), salt);
            case NUMBERS -> addRun(value, scope, salt, depth);
            case VALUE -> hash += mix(salt, value.hashCode());
            case OPTIONAL -> add(Layout.content(value), scope, salt, depth - 1);
            case SEQUENCE, BAG ->
                addElements(Layout.elements(value), layout.shape() != Layout.Shape.BAG, scope, salt, depth);
            case MAP -> {
                Map<?, ?> map = (Map<?, ?>) value;
                if (map.size() < MAX_VISITS) {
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

    private void addNumber(double number, long salt) {
        sum += Double.isFinite(number) ? number * ((double) (salt >>> 12) * 0x1p-58 + 0x1p-6) : 0;
    }

    private void addRun(Object run, Scope scope, long salt, int depth) {
        if (!scope.pending().isEmpty()) {
            addElements(Layout.elements(run), true, scope, salt, depth);
            return;
        }
        Numbers numbers = Numbers.of(run, "numbers");
        for (int i = 0; i < numbers.size(); i++) {
            addNumber(numbers.get(i), mix(salt, i));
        }
    }

    private void addElements(Collection<?> elements, boolean ordered, Scope scope, long salt, int depth) {
        if (ordered || elements.size() <= MAX_BAG) {
            Iterator<?> iterator = elements.iterator();
            for (int i = 0; visits < MAX_VISITS && iterator.hasNext(); i++) {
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
