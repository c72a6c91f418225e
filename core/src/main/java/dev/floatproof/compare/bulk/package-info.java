/** Comparisons of long runs of numbers. Not public API. */
@NullMarked
package dev.floatproof.compare.bulk;

import org.jspecify.annotations.NullMarked;
