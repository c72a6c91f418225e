/** Binary floating-point formats: bit layouts, exact values, rounding and neighbours. */
@NullMarked
package dev.floatproof.format;

import org.jspecify.annotations.NullMarked;
