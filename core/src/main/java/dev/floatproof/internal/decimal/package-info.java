/** Exact decimals and their text. Not public API. */
@NullMarked
package dev.floatproof.internal.decimal;

import org.jspecify.annotations.NullMarked;
