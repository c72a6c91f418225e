/** Small floating-point bugs, and how often each generator finds them. */
@NullMarked
package dev.floatproof.benchmarks.bugs;

import org.jspecify.annotations.NullMarked;
