/** Mismatches as facts, as text and as the thrown error. Not public API. */
@NullMarked
package dev.floatproof.internal.report;

import org.jspecify.annotations.NullMarked;
