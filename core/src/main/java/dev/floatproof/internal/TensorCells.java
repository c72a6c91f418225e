package dev.floatproof.internal;

import dev.floatproof.internal.exact.Numbers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a tensor holds, for the reader.
 *
 * @param floats null if the cells are not of one floating-point format
 * @param others the cells where there are no {@code floats}
 */
public record TensorCells(@Nullable Numbers floats, List<?> others, List<Integer> shape) {}
