/** What users cannot see. Nothing here or below is public API. */
@NullMarked
package dev.floatproof.internal;

import org.jspecify.annotations.NullMarked;
