/** What a value is, once it has been read. */
@NullMarked
package dev.floatproof.internal.node;

import org.jspecify.annotations.NullMarked;
