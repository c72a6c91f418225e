/** Numbers from files, to compare like any others. Start at {@link dev.floatproof.files.NumberFiles}. */
@NullMarked
package dev.floatproof.files;

import org.jspecify.annotations.NullMarked;
