/** Path rules and views, as data. */
@NullMarked
package dev.floatproof.internal.rules;

import org.jspecify.annotations.NullMarked;
