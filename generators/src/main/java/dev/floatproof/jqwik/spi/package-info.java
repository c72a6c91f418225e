/** What jqwik loads as services. Not public API. */
@NullMarked
package dev.floatproof.jqwik.spi;

import org.jspecify.annotations.NullMarked;
