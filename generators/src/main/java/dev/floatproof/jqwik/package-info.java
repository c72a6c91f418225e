/** jqwik arbitraries and annotations. Start at {@link dev.floatproof.jqwik.AnyFloat} or {@link dev.floatproof.jqwik.FloatArbitraries}. */
@NullMarked
package dev.floatproof.jqwik;

import org.jspecify.annotations.NullMarked;
