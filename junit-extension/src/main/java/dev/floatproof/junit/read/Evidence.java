package dev.floatproof.junit.read;

import dev.floatproof.internal.mismatch.Place;
import dev.floatproof.internal.node.Run;
import dev.floatproof.internal.read.Reader;
import dev.floatproof.internal.walk.Traversal;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.opentest4j.ValueWrapper;

/** Shows that an object still holds the floats that it held at the failure. A {@code finally} block may have changed it. */
final class Evidence implements Traversal.Visitor {
    /** A larger object could not be compared in time anyway. */
    private static final int MAX_STEPS = 30_000;

    private static final int MAX_DEPTH = 4;

    private final List<Object> floats = new ArrayList<>();
    private int steps;

    private Evidence() {}

    /** Returns true if the object cannot change, or if it prints as it did then and that text has all its floats. */
    static boolean isUnchanged(ValueWrapper wrapper) {
        Object value = wrapper.getEphemeralValue();
        Evidence evidence = new Evidence();
        var _ = Traversal.visit(value, Reader.PLAIN, List.of(), evidence);
        if (evidence.steps > MAX_STEPS || evidence.floats.isEmpty()) {
            return false;
        }
        String then = wrapper.getStringRepresentation();
        return isImmutable(value.getClass(), MAX_DEPTH) || (evidence.isAllIn(then) && then.equals(value.toString()));
    }

    @Override
    public void scalar(Object number, Place place) {
        floats.add(number);
    }

    @Override
    public void cells(Run run, long from, long to, Place place) {
        for (int i = run.storedBefore(from); i < run.storedBefore(to) && wantsMore(); i++) {
            floats.add(run.numbers().boxed(i));
        }
    }

    @Override
    public boolean wantsMore() {
        return ++steps <= MAX_STEPS && !Thread.currentThread().isInterrupted();
    }

    private boolean isAllIn(String text) {
        Map<String, Integer> printed = new HashMap<>();
        PrintedNumber.allIn(text).forEach(number -> printed.merge(number.digits(), 1, Integer::sum));
        return floats.stream().allMatch(number -> printed.merge(number.toString(), -1, Integer::sum) >= 0);
    }

    private static boolean isImmutable(Class<?> type, int depth) {
        if (type.isPrimitive()
                || type == Object.class
                || type == Record.class
                || type == String.class
                || type.isEnum()
                || type == Double.class
                || type == Float.class) {
            return true;
        }
        return depth > 0
                && type.getClassLoader() != null
                && !type.isArray()
                && isImmutable(Objects.requireNonNull(type.getSuperclass()), depth)
                && Arrays.stream(type.getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()))
                        .allMatch(field -> Modifier.isFinal(field.getModifiers())
                                && Modifier.isFinal(field.getType().getModifiers())
                                && isImmutable(field.getType(), depth - 1));
    }
}
