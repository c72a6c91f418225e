/** Exact decimals and their text. Not public API. */
@NullMarked
package dev.floatproof.format.decimal;

import org.jspecify.annotations.NullMarked;
