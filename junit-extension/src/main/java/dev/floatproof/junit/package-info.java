/** The JUnit Jupiter extension, plain assertions and edge-case arguments. */
@NullMarked
package dev.floatproof.junit;

import org.jspecify.annotations.NullMarked;
