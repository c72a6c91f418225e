/** What a failed check found, as data. Not public API. */
@NullMarked
package dev.floatproof.compare.mismatch;

import org.jspecify.annotations.NullMarked;
