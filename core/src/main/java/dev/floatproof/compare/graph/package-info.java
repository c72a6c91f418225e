/** Comparison of any two structures that hold numbers. Not public API. */
@NullMarked
package dev.floatproof.compare.graph;

import org.jspecify.annotations.NullMarked;
