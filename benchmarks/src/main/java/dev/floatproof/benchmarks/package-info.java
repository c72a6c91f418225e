/** JMH benchmarks of Floatproof beside its peers. */
@NullMarked
package dev.floatproof.benchmarks;

import org.jspecify.annotations.NullMarked;
