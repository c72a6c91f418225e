package dev.floatproof.compare;

import dev.floatproof.internal.Contents;
import dev.floatproof.internal.Opaque;
import dev.floatproof.internal.exact.Numbers;
import java.util.Arrays;
import java.util.Objects;

/**
 * A flat array read as an array of any rank, with the last index varying fastest. It copies nothing, so it shows later
 * changes to the array. It matches nested arrays and lists of the same shape, and reports give all its indexes:
 *
 * <pre>{@code
 * assertThatNumbersIn(Tensor.of(scores, 2, 8, 32)).isCloseTo(nested, relative(1e-5));
 * }</pre>
 */
@SuppressWarnings("exports") // the content is hidden from users on purpose
public final class Tensor extends Opaque<Numbers> {
    private final int[] shape;

    private Tensor(Numbers numbers, int[] shape) {
        super(numbers);
        this.shape = Objects.requireNonNull(shape, "shape is null").clone();
        // In double, so that an overflow cannot wrap round to the right count.
        double cells = Arrays.stream(this.shape).asDoubleStream().reduce(1, (a, b) -> a * b);
        if (Arrays.stream(this.shape).anyMatch(length -> length < 0) || cells != numbers.size()) {
            throw new IllegalArgumentException(
                    "the shape " + Arrays.toString(shape) + " does not fit an array of length " + numbers.size());
        }
    }

    /**
     * Returns a tensor of doubles.
     *
     * @throws IllegalArgumentException unless the product of the shape is the array's length
     */
    public static Tensor of(double[] data, int... shape) {
        return new Tensor(Numbers.of(Objects.requireNonNull(data, "data is null")), shape);
    }

    /** Like {@link #of(double[], int...)}, for floats. */
    public static Tensor of(float[] data, int... shape) {
        return new Tensor(Numbers.of(Objects.requireNonNull(data, "data is null")), shape);
    }

    /** Returns the length of each axis. */
    public int[] shape() {
        return shape.clone();
    }

    /** Returns a copy of the numbers, in order. */
    public double[] toDoubleArray() {
        return Contents.of(this).toArray();
    }

    /** Returns a copy of the numbers, in order, with any doubles rounded. */
    public float[] toFloatArray() {
        Numbers numbers = Contents.of(this);
        float[] all = new float[numbers.size()];
        numbers.copy(0, all, all.length);
        return all;
    }

    /** Returns the format and the shape, such as {@code Tensor of float [2, 8, 32]}. */
    @Override
    public String toString() {
        return "Tensor of " + Contents.of(this).format().describe() + " " + Arrays.toString(shape);
    }
}
