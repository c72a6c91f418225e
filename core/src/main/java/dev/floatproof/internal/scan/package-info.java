/** Finds the failing pairs in long runs of numbers, at close to the speed of memory. */
@NullMarked
package dev.floatproof.internal.scan;

import org.jspecify.annotations.NullMarked;
