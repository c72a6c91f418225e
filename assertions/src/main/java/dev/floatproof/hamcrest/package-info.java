/** Hamcrest matchers. Start at {@link dev.floatproof.hamcrest.FloatMatchers}. */
@NullMarked
package dev.floatproof.hamcrest;

import org.jspecify.annotations.NullMarked;
