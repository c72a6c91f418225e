/** What a failed check found, as data. Not public API. */
@NullMarked
package dev.floatproof.internal.mismatch;

import org.jspecify.annotations.NullMarked;
