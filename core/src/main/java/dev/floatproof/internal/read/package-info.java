/** The one place that decides what a value is: any object becomes a {@link dev.floatproof.internal.node.Node}. */
@NullMarked
package dev.floatproof.internal.read;

import org.jspecify.annotations.NullMarked;
