package dev.floatproof.jqwik;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates any float or double from {@link FloatArbitraries#doubles the whole mixture}: NaNs, infinities, subnormals and
 * all. It goes on a number, an array, a collection or a type argument, as do the other annotations here. They combine
 * with each other and with jqwik's ranges, signs and sizes; one that cannot apply is an error.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.TYPE_USE, ElementType.ANNOTATION_TYPE})
public @interface AnyFloat {}
