package dev.floatproof.junit;

import dev.floatproof.format.FloatClass;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.params.provider.ArgumentsSource;

/**
 * Runs a {@code @ParameterizedTest} on {@linkplain dev.floatproof.format.FloatFormat#edgeValues edge values}, each under a readable name. The
 * test's leading {@code float} and {@code double} parameters, boxed or not, get every combination; there may be up to
 * three. On a {@code @ParameterizedClass}, they are those of its constructor or its {@code @Parameter} fields.
 *
 * <pre>{@code
 * @ParameterizedTest
 * @FloatEdgeSource(excluding = {FloatClass.QUIET_NAN, FloatClass.SIGNALING_NAN})
 * void maxIsSymmetric(double x, double y) { ... }
 * }</pre>
 */
@SuppressWarnings("exports") // parameterized tests are optional, and the provider is internal
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@ArgumentsSource(FloatEdgeProvider.class)
public @interface FloatEdgeSource {
    /** Returns the classes of value to use; by default all. */
    FloatClass[] value() default {
        FloatClass.ZERO,
        FloatClass.SUBNORMAL,
        FloatClass.NORMAL,
        FloatClass.INFINITE,
        FloatClass.QUIET_NAN,
        FloatClass.SIGNALING_NAN
    };

    /** Returns the classes of value to leave out. */
    FloatClass[] excluding() default {};
}
