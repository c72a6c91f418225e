package dev.floatproof.agent;

import java.lang.reflect.Field;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What an assertion says of two values, in the terms of no library.
 *
 * @param absolute the delta, or NaN if there is none
 * @param relative the share of the expected value that is allowed too, or zero
 */
record Claim(Object expected, Object actual, double absolute, double relative) {
    private static final ClassValue<Map<String, Field>> FIELDS = new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    /** Returns null where a value is null, or a Hamcrest matcher is not one that compares two values. */
    static @Nullable Claim of(@Nullable Object expected, @Nullable Object actual, @Nullable Object delta) {
        if (expected == null || actual == null) {
            return null;
        }
        if (delta instanceof Number number) {
            return new Claim(expected, actual, number.doubleValue(), 0);
        }
        if (delta != null) {
            return withTolerance(expected, actual, delta);
        }
        return switch (expected.getClass().getName()) {
            case "org.hamcrest.core.Is" -> of(field(expected, "matcher"), actual, null);
            case "org.hamcrest.core.IsEqual" -> of(field(expected, "expectedValue"), actual, null);
            case "org.hamcrest.number.IsCloseTo" -> of(field(expected, "value"), actual, field(expected, "delta"));
            default ->
                Transformer.isAssertionLibrary(expected.getClass().getName().replace('.', '/'))
                        ? null
                        : new Claim(expected, actual, Double.NaN, 0);
        };
    }

    boolean hasTolerance() {
        return !Double.isNaN(absolute);
    }

    double limitAt(double expectedValue) {
        return relative > 0 && Double.isFinite(expectedValue)
                ? Math.max(absolute, relative * Math.abs(expectedValue))
                : absolute;
    }

    private static @Nullable Claim withTolerance(Object expected, Object actual, Object tolerance) {
        return switch (tolerance.getClass().getSimpleName()) {
            case "Offset" -> of(expected, actual, field(tolerance, "value"));
            case "Percentage" -> new Claim(expected, actual, 0, number(tolerance, "value") / 100);
            case "Tolerance" -> {
                // Steps are at most an epsilon each. A period makes the plain gap meaningless.
                double steps = Math.max(number(tolerance, "ulps"), number(tolerance, "ulpError"));
                double epsilon = actual instanceof Float || actual instanceof float[] ? Math.ulp(1f) : Math.ulp(1.0);
                yield number(tolerance, "period") > 0
                        ? null
                        : new Claim(
                                expected,
                                actual,
                                Math.max(number(tolerance, "absolute"), 0),
                                Math.max(Math.max(number(tolerance, "relative"), steps * epsilon), 0));
            }
            default -> null;
        };
    }

    private static double number(Object owner, String name) {
        return ((Number) Objects.requireNonNull(field(owner, name))).doubleValue();
    }

    /** Hamcrest's matchers have no getters. */
    private static @Nullable Object field(Object owner, String name) {
        try {
            Map<String, Field> fields = FIELDS.get(owner.getClass());
            Field field = fields.get(name);
            if (field == null) {
                field = Agent.opened(owner.getClass().getDeclaredField(name));
                fields.put(name, field);
            }
            return field.get(owner);
        } catch (ReflectiveOperationException otherVersion) {
            throw new IllegalStateException(otherVersion);
        }
    }
}
