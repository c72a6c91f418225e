/** Real test suites, run against their own classes with faults put in. */
@NullMarked
package dev.floatproof.benchmarks.suites;

import org.jspecify.annotations.NullMarked;
