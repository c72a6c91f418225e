/** Mismatches as facts, as text and as the thrown error. Not public API. */
@NullMarked
package dev.floatproof.report;

import org.jspecify.annotations.NullMarked;
