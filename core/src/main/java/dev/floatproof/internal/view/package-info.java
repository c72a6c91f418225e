/**
 * Built-in views of other libraries' types. They call public methods by reflection, so Floatproof depends on none of
 * the libraries.
 */
@NullMarked
package dev.floatproof.internal.view;

import org.jspecify.annotations.NullMarked;
