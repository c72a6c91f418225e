/** Arithmetic on primitives whose own rounding never changes an answer. Not public API. */
@NullMarked
package dev.floatproof.internal.exact;

import org.jspecify.annotations.NullMarked;
