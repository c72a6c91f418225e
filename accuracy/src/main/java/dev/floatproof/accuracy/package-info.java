/** A function's error against a high-precision reference. Start at {@link dev.floatproof.accuracy.Accuracy}. */
@NullMarked
package dev.floatproof.accuracy;

import org.jspecify.annotations.NullMarked;
