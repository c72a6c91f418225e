/** Every assertion as an object, which the adapters only have to run. */
@NullMarked
package dev.floatproof.internal.check;

import org.jspecify.annotations.NullMarked;
