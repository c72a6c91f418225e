/** Goes through the nodes of one structure, or of two side by side. */
@NullMarked
package dev.floatproof.internal.walk;

import org.jspecify.annotations.NullMarked;
