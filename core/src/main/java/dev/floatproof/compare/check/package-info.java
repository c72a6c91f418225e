/** Every assertion as an object, which the adapters only have to run. Not public API. */
@NullMarked
package dev.floatproof.compare.check;

import org.jspecify.annotations.NullMarked;
