/** Argument matchers for Mockito. */
@NullMarked
package dev.floatproof.mockito;

import org.jspecify.annotations.NullMarked;
