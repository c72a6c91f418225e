/** Finds the numbers in other libraries' failures. Not public API. */
@NullMarked
package dev.floatproof.junit.read;

import org.jspecify.annotations.NullMarked;
