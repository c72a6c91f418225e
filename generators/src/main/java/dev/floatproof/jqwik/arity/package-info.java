/** What the generators know of the running property. Not API. */
@NullMarked
package dev.floatproof.jqwik.arity;

import org.jspecify.annotations.NullMarked;
