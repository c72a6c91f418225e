package dev.floatproof.compare;

import dev.floatproof.format.FloatFormat;
import dev.floatproof.internal.External;
import dev.floatproof.internal.TensorCells;
import dev.floatproof.internal.exact.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A flat array read as an array of any rank, with the last index varying fastest. It copies nothing, so it shows later
 * changes to the array. It matches nested arrays and lists of the same shape, and reports give all its indexes:
 *
 * <pre>{@code
 * assertThatNumbersIn(Tensor.of(scores, 2, 8, 32)).isCloseTo(nested, relative(1e-5));
 * }</pre>
 */
@SuppressWarnings("exports") // the content is hidden from users on purpose
public final class Tensor extends External {
    /** Null if the cells are not of one floating-point format. */
    private final @Nullable Numbers floats;

    private final List<?> cells;
    private final int[] shape;

    private Tensor(@Nullable Numbers floats, List<?> cells, int[] shape) {
        super(() -> new TensorCells(floats, cells, Arrays.stream(shape).boxed().toList()));
        this.floats = floats;
        this.cells = cells;
        this.shape = shape;
        int size = floats == null ? cells.size() : floats.size();
        // In double, so that an overflow cannot wrap round to the right count.
        double count = Arrays.stream(shape).asDoubleStream().reduce(1, (a, b) -> a * b);
        if (Arrays.stream(shape).anyMatch(length -> length < 0) || count != size) {
            throw new IllegalArgumentException(
                    "the shape " + Arrays.toString(shape) + " does not fit an array of length " + size);
        }
    }

    /**
     * Returns a tensor of doubles.
     *
     * @throws IllegalArgumentException unless the product of the shape is the array's length
     */
    public static Tensor of(double[] data, int... shape) {
        return of(Numbers.of(Objects.requireNonNull(data, "data is null")), shape);
    }

    /** Like {@link #of(double[], int...)}, for floats. */
    public static Tensor of(float[] data, int... shape) {
        return of(Numbers.of(Objects.requireNonNull(data, "data is null")), shape);
    }

    /** Like {@link #of(double[], int...)}, for integers, decimals or booleans. */
    public static Tensor of(List<?> data, int... shape) {
        return new Tensor(null, Objects.requireNonNull(data, "data is null"), copyOf(shape));
    }

    private static Tensor of(Numbers floats, int[] shape) {
        return new Tensor(floats, List.of(), copyOf(shape));
    }

    /** Like {@link #of(double[], int...)}, for the bit patterns of a 16-bit format. */
    public static Tensor ofBits(short[] patterns, FloatFormat format, int... shape) {
        return of(Numbers.ofBits(patterns, format), shape);
    }

    /** Like {@link #of(double[], int...)}, for the bit patterns of an 8-bit format. */
    public static Tensor ofBits(byte[] patterns, FloatFormat format, int... shape) {
        return of(Numbers.ofBits(patterns, format), shape);
    }

    /** Returns the length of each axis. */
    public int[] shape() {
        return shape.clone();
    }

    /** Returns a copy of the numbers, in order. Long integers are rounded, and booleans are 0 and 1. */
    public double[] toDoubleArray() {
        return floats != null
                ? floats.toArray()
                : cells.stream()
                        .mapToDouble(cell -> numberIn(cell).doubleValue())
                        .toArray();
    }

    /** Like {@link #toDoubleArray}, with each number rounded to a float. */
    public float[] toFloatArray() {
        float[] all = new float[floats != null ? floats.size() : cells.size()];
        if (floats != null) {
            floats.copy(0, all, all.length);
        } else {
            int index = 0;
            for (Object cell : cells) {
                all[index++] = numberIn(cell).floatValue();
            }
        }
        return all;
    }

    /** Returns the format and the shape, such as {@code Tensor of float [2, 8, 32]}. */
    @Override
    public String toString() {
        return "Tensor " + (floats == null ? "" : "of " + floats.format().describe() + " ") + Arrays.toString(shape);
    }

    private static int[] copyOf(int[] shape) {
        return Objects.requireNonNull(shape, "shape is null").clone();
    }

    private static Number numberIn(Object cell) {
        return cell instanceof Boolean flag ? (Number) (flag ? 1 : 0) : (Number) cell;
    }
}
