/** The Java agent. It has no API: its public classes are public only for the code that it rewrites. */
@NullMarked
package dev.floatproof.agent;

import org.jspecify.annotations.NullMarked;
