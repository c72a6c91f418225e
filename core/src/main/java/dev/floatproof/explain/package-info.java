/** How a number is stored, as data and as text, also from the command line. */
@NullMarked
package dev.floatproof.explain;

import org.jspecify.annotations.NullMarked;
