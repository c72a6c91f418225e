/** The Markdown summary and the HTML page of a whole run. Not public API. */
@NullMarked
package dev.floatproof.junit.run;

import org.jspecify.annotations.NullMarked;
