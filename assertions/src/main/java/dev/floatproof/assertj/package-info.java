/** AssertJ assertions. Start at {@link dev.floatproof.assertj.FloatAssertions}. */
@NullMarked
package dev.floatproof.assertj;

import org.jspecify.annotations.NullMarked;
