/** What "close" means: tolerances, ULP distances and exact sums. */
@NullMarked
package dev.floatproof.compare;

import org.jspecify.annotations.NullMarked;
