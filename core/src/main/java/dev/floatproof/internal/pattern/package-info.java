/** Looks for a relation between the actual and the expected numbers that hints at the bug. */
@NullMarked
package dev.floatproof.internal.pattern;

import org.jspecify.annotations.NullMarked;
