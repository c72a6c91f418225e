package dev.floatproof.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Adds bits, exact decimals and the ULP distance to floating-point failures of the tests it covers, whichever library
 * threw them. For a whole suite, set {@code junit.jupiter.extensions.autodetection.enabled=true} instead.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@ExtendWith(FloatReportsExtension.class)
public @interface FloatReports {}
