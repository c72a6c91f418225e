package dev.floatproof.mockito;

import dev.floatproof.compare.PathRules;
import dev.floatproof.compare.Tolerance;
import dev.floatproof.internal.check.Check;
import dev.floatproof.internal.check.Checks;
import java.lang.reflect.Array;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mockito.ArgumentMatcher;
import org.mockito.ArgumentMatchers;

/**
 * Mockito argument matchers with the same verdicts as the assertions. Each returns the parameter's own type, so it needs
 * no cast, and a failed verification shows what it wanted:
 *
 * <pre>{@code
 * verify(motor).move(doubleCloseTo(0.3, ulps(4)), numbersCloseTo(target, relative(1e-9)));
 * }</pre>
 */
public final class FloatArgumentMatchers {
    private FloatArgumentMatchers() {}

    /** Matches a {@code double} or a {@code Double} that is close to a number, which is used exactly. */
    public static double doubleCloseTo(Number expected, Tolerance tolerance) {
        return ArgumentMatchers.doubleThat(new Close<>(expected, tolerance, PathRules.paths()));
    }

    /** Matches a {@code float} or a {@code Float} that is close to a number, with ULPs counted in float. */
    public static float floatCloseTo(Number expected, Tolerance tolerance) {
        return ArgumentMatchers.floatThat(new Close<>(expected, tolerance, PathRules.paths()));
    }

    /** Matches an array, all of a method's varargs, or any structure whose numbers are close to the expected ones. */
    public static <T> T numbersCloseTo(T expected, Tolerance tolerance) {
        return numbersCloseTo(expected, tolerance, PathRules.paths());
    }

    /** Like {@link #numbersCloseTo(Object, Tolerance)}, with path rules and views. */
    public static <T> T numbersCloseTo(T expected, Tolerance tolerance, PathRules rules) {
        Close<T> matcher = new Close<>(expected, tolerance, rules);
        T _ = ArgumentMatchers.argThat(matcher);
        return placeholder(expected);
    }

    /** Matches an argument of one type against an expected value of another, such as a tensor or a file's content. */
    public static <T> T numbersCloseTo(Class<T> type, Object expected, Tolerance tolerance) {
        T none = ArgumentMatchers.argThat(new Close<>(expected, tolerance, PathRules.paths(), type));
        return type.isArray() ? type.cast(Array.newInstance(type.getComponentType(), 1)) : none;
    }

    /** Matches a {@code float[]} that is close to a reference in double. */
    public static float[] floatsCloseTo(double[] expected, Tolerance tolerance) {
        float[] _ = ArgumentMatchers.argThat(new Close<>(expected, tolerance, PathRules.paths(), float[].class));
        return placeholder(new float[0]);
    }

    /** Mockito's own null would fail a Kotlin parameter. An array has one element, since varargs need a matcher each. */
    @SuppressWarnings("unchecked") // the array has the model's class
    private static <T> T placeholder(T model) {
        return model.getClass().isArray()
                ? (T) Array.newInstance(model.getClass().getComponentType(), 1)
                : model;
    }

    private static final class Close<T> implements ArgumentMatcher<T> {
        private final Check check;
        private final Object expected;
        private final Tolerance tolerance;
        private final Class<?> type;

        Close(Object expected, Tolerance tolerance, PathRules rules) {
            this(
                    expected,
                    tolerance,
                    rules,
                    Objects.requireNonNull(expected, "expected is null").getClass());
        }

        Close(Object expected, Tolerance tolerance, PathRules rules, Class<?> type) {
            check = Checks.closeTo(expected, tolerance).under(rules);
            this.expected = expected;
            this.tolerance = tolerance;
            this.type = type;
        }

        @Override
        public boolean matches(@Nullable T argument) {
            return check.against(argument) == null;
        }

        /** Mockito passes varargs as one array only to a matcher of that array's type. */
        @Override
        public Class<?> type() {
            return type;
        }

        @Override
        public String toString() {
            return "<" + Checks.describe(expected, tolerance) + ">";
        }
    }
}
